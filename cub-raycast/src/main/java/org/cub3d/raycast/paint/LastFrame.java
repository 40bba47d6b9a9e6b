package org.cub3d.raycast.paint;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * Remembers the inputs of the last frame, so that a caller can skip drawing one that would be identical. It stores no
 * pixels.
 */
final class LastFrame {
    private final WorldState world;
    private final Camera lastCamera = Camera.at(0, 0, 0);

    /** Null if there is no frame to compare with. */
    private @Nullable Frame lastFrame;

    private double focalLength;
    private double height;
    private long changeCount;
    private long animationStep;
    private boolean showedAnimation;

    LastFrame(WorldState world) {
        this.world = world;
    }

    void remember(Camera camera, Frame frame, boolean showsAnimation) {
        lastCamera.place(camera.x(), camera.y(), camera.heading()).pitch(camera.pitch());
        lastFrame = frame;
        height = camera.height();
        focalLength = camera.focalLength(frame);
        changeCount = world.changeCount();
        animationStep = world.animationStep();
        showedAnimation = showsAnimation;
    }

    void forget() {
        lastFrame = null;
    }

    /** Returns true only if drawing now would write the same pixels to the same frame. */
    boolean matches(Camera camera, Frame frame) {
        return frame == lastFrame
                && camera.x() == lastCamera.x()
                && camera.y() == lastCamera.y()
                && camera.heading() == lastCamera.heading()
                && Double.compare(camera.height(), height) == 0
                && camera.pitch() == lastCamera.pitch()
                && camera.focalLength(frame) == focalLength
                && world.changeCount() == changeCount
                && (!showedAnimation || world.animationStep() == animationStep);
    }
}
