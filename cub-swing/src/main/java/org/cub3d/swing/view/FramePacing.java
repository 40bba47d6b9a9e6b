package org.cub3d.swing.view;

/**
 * An immutable summary of recent frames, from which the delay before the next frame is calculated. The game loop runs
 * at 60 Hz during play, at 20 Hz when only sprite animations change the image, and at 10 Hz when nothing does.
 *
 * @param framesSinceActivity frames since the last input or motion, counted up to {@link #FRAMES_BEFORE_SLOWING}
 * @param framesSinceDrawing frames since the last one that was drawn, counted up to the same limit
 */
record FramePacing(int framesSinceActivity, int framesSinceDrawing) {
    static final long NANOS_AT_60_HZ = 16_666_667;

    /** Sprite animations have 10 frames a second, so this is often enough to show each of them. */
    static final long NANOS_AT_20_HZ = 3 * NANOS_AT_60_HZ;

    static final long NANOS_AT_10_HZ = 6 * NANOS_AT_60_HZ;

    static final int FRAMES_BEFORE_SLOWING = 30;

    static final FramePacing AT_START = new FramePacing(0, 1);

    /** Returns the time from the start of the last frame to the start of the next. */
    long nextDelayNanos() {
        if (!isIdle()) {
            return NANOS_AT_60_HZ;
        }
        return framesSinceDrawing < FRAMES_BEFORE_SLOWING ? NANOS_AT_20_HZ : NANOS_AT_10_HZ;
    }

    /** Returns true if the loop has slowed down, because there has been no input or motion for a while. */
    boolean isIdle() {
        return framesSinceActivity >= FRAMES_BEFORE_SLOWING;
    }

    FramePacing afterInput() {
        return new FramePacing(0, framesSinceDrawing);
    }

    FramePacing afterFrame(boolean wasDrawn) {
        // Two drawn frames in a row count as motion. A sprite animation alone does not change that often.
        boolean isMotion = wasDrawn && framesSinceDrawing == 0;
        return new FramePacing(
                isMotion ? 0 : increment(framesSinceActivity), wasDrawn ? 0 : increment(framesSinceDrawing));
    }

    boolean wasLastFrameDrawn() {
        return framesSinceDrawing == 0;
    }

    private static int increment(int frames) {
        return Math.min(FRAMES_BEFORE_SLOWING, frames + 1);
    }
}
