package org.cub3d.bench.workload;

import java.util.List;
import java.util.function.Function;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;

/**
 * Cycles through several maps, and stays in each for a few frames.
 *
 * @param <R> the type of renderer; each map has its own
 */
public final class MapRotation<R> {
    public static final int FRAMES_PER_MAP = 8;

    private final List<R> renderers;
    private final List<Poses> poses;
    private int frameInCycle;

    public MapRotation(List<Scene> scenes, Function<Scene, Poses> createPoses, Function<Scene, R> createRenderer) {
        this.poses = scenes.stream().map(createPoses).toList();
        this.renderers = scenes.stream().map(createRenderer).toList();
    }

    /** Moves on to the next frame, which may be in the next map, and returns its camera. */
    public Camera nextPose() {
        frameInCycle = (frameInCycle + 1) % (FRAMES_PER_MAP * renderers.size());
        return poses.get(frameInCycle / FRAMES_PER_MAP).next();
    }

    /** Returns the renderer for the map of the latest pose. */
    public R currentRenderer() {
        return renderers.get(frameInCycle / FRAMES_PER_MAP);
    }

    public List<R> allRenderers() {
        return renderers;
    }
}
