package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FramePacingTest {
    /** Runs some frames, of which every {@code drawInterval}th is drawn. */
    private static FramePacing afterFrames(FramePacing start, int frames, int drawInterval) {
        FramePacing pacing = start;
        for (int frame = 1; frame <= frames; frame++) {
            pacing = pacing.afterFrame(frame % drawInterval == 0);
        }
        return pacing;
    }

    private static FramePacing afterUndrawnFrames(int frames) {
        return afterFrames(FramePacing.AT_START, frames, Integer.MAX_VALUE);
    }

    private static long hertz(FramePacing pacing) {
        return Math.round(1e9 / pacing.nextDelayNanos());
    }

    @Test
    void constantMotionRunsAt60Hz() {
        assertThat(hertz(afterFrames(FramePacing.AT_START, 1000, 1))).isEqualTo(60);
    }

    @Test
    void anAnimationAloneRunsAt20Hz() {
        assertThat(hertz(afterFrames(FramePacing.AT_START, 1000, 2))).isEqualTo(20);
    }

    @Test
    void aStillImageDropsTo10HzAfterThirtyFrames() {
        assertThat(hertz(afterUndrawnFrames(29))).isEqualTo(60);
        assertThat(hertz(afterUndrawnFrames(30))).isEqualTo(10);
        assertThat(hertz(afterUndrawnFrames(1000))).isEqualTo(10);
    }

    @Test
    void inputRestores60HzAtOnce() {
        assertThat(hertz(afterUndrawnFrames(1000).afterInput())).isEqualTo(60);
    }

    @Test
    void twoDrawnFramesInARowRestore60Hz() {
        FramePacing still = afterUndrawnFrames(1000);

        assertThat(hertz(afterFrames(still, 1, 1))).isEqualTo(20);
        assertThat(hertz(afterFrames(still, 2, 1))).isEqualTo(60);
    }
}
