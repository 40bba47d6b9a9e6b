package org.cub3d.swing.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class FrameBufferTest {
    @Test
    void resizingReusesTheArrayAndTheImageStillSharesIt() {
        FrameBuffer large = FrameBuffer.allocate(1, 1).resized(40, 30);
        FrameBuffer again = large.resized(7, 9).resized(40, 30);
        again.frame().pixels()[41] = 0x123456;

        assertThat(again.frame().pixels()).isSameAs(large.frame().pixels());
        assertThat(again.image().getRGB(1, 1)).isEqualTo(0xFF123456);
    }
}
