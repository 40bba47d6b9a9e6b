package org.cub3d.format.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.image.BufferedImage;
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
}
