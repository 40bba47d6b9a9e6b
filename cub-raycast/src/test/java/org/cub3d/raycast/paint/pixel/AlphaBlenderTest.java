package org.cub3d.raycast.paint.pixel;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AlphaBlenderTest {
    @Test
    void everyChannelIsTheWeightedMeanRoundedToTheNearestWholeNumber() {
        long wrong = IntStream.range(0, 1 << 24)
                .filter(i -> {
                    int alpha = i >> 16;
                    int front = i >> 8 & 0xFF;
                    int back = i & 0xFF;
                    int mean = (int) Math.round((front * alpha + back * (255 - alpha)) / 255.0);
                    return AlphaBlender.blend(alpha << 24 | front * 0x010101, back * 0x010101)
                            != (0xFF000000 | mean * 0x010101);
                })
                .count();

        assertThat(wrong).isZero();
    }
}
