package org.cub3d.bench;

import java.util.List;
import java.util.function.Function;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;

/** Goes round some maps, a few frames in each, with whatever it is that draws each one. */
final class Tour<T> {
    static final int FRAMES_IN_EACH = 8;

    final List<T> artists;

    private final List<Poses> poses;
    private int frames;

    Tour(List<Scene> scenes, Function<Scene, Poses> posesIn, Function<Scene, T> artistOf) {
        this.poses = scenes.stream().map(posesIn).toList();
        this.artists = scenes.stream().map(artistOf).toList();
    }

    Camera nextPose() {
        frames = (frames + 1) % (FRAMES_IN_EACH * artists.size());
        return poses.get(frames / FRAMES_IN_EACH).next();
    }

    /** That of the map that the last pose is in. */
    T artist() {
        return artists.get(frames / FRAMES_IN_EACH);
    }
}
