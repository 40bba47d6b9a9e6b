package org.cub3d.raycast.paint;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** What the last frame depended on. No pixel is kept: this only lets a caller skip a frame that would be the same. */
final class LastFrame {
    private static final long STILL = -1;

    private final WorldState world;
    private final Camera camera = Camera.at(0, 0, 0);
    private @Nullable Frame frame;
    private double focalLength;
    private long changes;
    private long animationStep;

    LastFrame(WorldState world) {
        this.world = world;
    }

    void remember(Camera from, View view) {
        camera.place(from.x(), from.y(), from.heading()).pitch(from.pitch());
        frame = view.frame;
        focalLength = view.focalLength;
        changes = world.changes();
        animationStep = view.showsAnimation ? view.animationStep : STILL;
    }

    void forget() {
        frame = null;
    }

    boolean isSame(Camera from, Frame into) {
        return into == frame
                && from.x() == camera.x()
                && from.y() == camera.y()
                && from.heading() == camera.heading()
                && from.pitch() == camera.pitch()
                && from.focalLength(into) == focalLength
                && world.changes() == changes
                && (animationStep == STILL || animationStep == world.animationStep());
    }
}
