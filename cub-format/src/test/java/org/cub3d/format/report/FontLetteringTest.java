package org.cub3d.format.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FontLetteringTest {
    private static int[] inkedColumns(double alignment) {
        BufferedImage image = new BufferedImage(200, 40, BufferedImage.TYPE_INT_RGB);
        new FontLettering().write(image.createGraphics(), "HHH", 100, 20, alignment, 20);
        return IntStream.range(0, 200)
                .filter(x -> image.getRGB(x, 20) != 0xFF000000)
                .toArray();
    }

    @Test
    void textStartsOrEndsAtItsPoint() {
        int[] after = inkedColumns(0);
        assumeTrue(after.length > 0 || System.getenv("CI") != null, "there are no fonts");

        assertThat(IntStream.of(after).boxed()).isNotEmpty().allMatch(x -> x >= 100);
        assertThat(IntStream.of(inkedColumns(1)).boxed()).isNotEmpty().allMatch(x -> x < 100);
    }

    @Test
    void realLettersAreCentredOnTheirPlace() {
        BufferedImage image = new BufferedImage(200, 100, BufferedImage.TYPE_BYTE_GRAY);
        new FontLettering().write(image.createGraphics(), "HH", 120, 60, 0.5, 40);
        int[] ink = IntStream.range(0, 200 * 100)
                .filter(i -> image.getRGB(i % 200, i / 200) != 0xFF000000)
                .toArray();
        assumeTrue(ink.length > 0 || System.getenv("CI") != null, "there are no fonts");

        assertThat(Arrays.stream(ink).map(i -> i % 200).average().orElseThrow()).isCloseTo(120, within(4.0));
        assertThat(Arrays.stream(ink).map(i -> i / 200).average().orElseThrow()).isCloseTo(60, within(4.0));
    }
}
