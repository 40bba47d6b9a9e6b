package org.cub3d.format.overview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FontLetteringTest {
    private static int[] columnsDrawnOn(double alignment) {
        BufferedImage image = new BufferedImage(200, 40, BufferedImage.TYPE_INT_RGB);
        new FontLettering().write(image.createGraphics(), "HHH", 100, 20, alignment, 20);
        return IntStream.range(0, 200)
                .filter(x -> image.getRGB(x, 20) != 0xFF000000)
                .toArray();
    }

    @Test
    void alignmentPutsTextToTheRightOrLeftOfX() {
        int[] leftAligned = columnsDrawnOn(0);
        assumeTrue(leftAligned.length > 0 || System.getenv("CI") != null, "there are no fonts");

        assertThat(IntStream.of(leftAligned).boxed()).isNotEmpty().allMatch(x -> x >= 100);
        assertThat(IntStream.of(columnsDrawnOn(1)).boxed()).isNotEmpty().allMatch(x -> x < 100);
    }

    @Test
    void centeredTextIsCenteredOnXAndY() {
        BufferedImage image = new BufferedImage(200, 100, BufferedImage.TYPE_BYTE_GRAY);
        new FontLettering().write(image.createGraphics(), "HH", 120, 60, 0.5, 40);
        int[] drawnPixels = IntStream.range(0, 200 * 100)
                .filter(i -> image.getRGB(i % 200, i / 200) != 0xFF000000)
                .toArray();
        assumeTrue(drawnPixels.length > 0 || System.getenv("CI") != null, "there are no fonts");

        assertThat(Arrays.stream(drawnPixels).map(i -> i % 200).average().orElseThrow())
                .isCloseTo(120, within(4.0));
        assertThat(Arrays.stream(drawnPixels).map(i -> i / 200).average().orElseThrow())
                .isCloseTo(60, within(4.0));
    }
}
