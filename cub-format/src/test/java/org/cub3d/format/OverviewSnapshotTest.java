package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Graphics2D;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole pictures, with a pattern for each letter, since fonts differ between machines. */
class OverviewSnapshotTest {
    /** For edges that another Java smooths a little differently. */
    private static final int TOLERANCE = 16;

    @TempDir
    Path folder;

    private static void writePatterns(
            Graphics2D graphics, String text, double x, double y, double alignment, int size) {
        int advance = size * 3 / 5;
        for (int i = 0; i < text.length(); i++) {
            for (int bit = 0; bit < 7; bit++) {
                if ((text.charAt(i) >> bit & 1) != 0) {
                    graphics.fillRect(
                            (int) (x + (i - alignment * text.length()) * advance),
                            (int) y + (bit - 3) * size / 8,
                            advance - 1,
                            1);
                }
            }
        }
    }

    private Overview overview(Dialect dialect, String text) throws IOException {
        return Samples.TEXT.dialect(dialect).overview(Files.writeString(folder.resolve("a.cub"), text));
    }

    private static void assertLooksAsRecorded(String name, Overview overview) throws IOException {
        byte[] png = overview.toPng(OverviewSnapshotTest::writePatterns);
        Texture drawn = Samples.decode(png);
        Texture recorded = Samples.decode(Snapshot.recorded("overview-" + name + ".png", png));

        assertThat(List.of(drawn.width(), drawn.height())).containsExactly(recorded.width(), recorded.height());
        assertThat(IntStream.range(0, drawn.width() * drawn.height())
                        .filter(i -> differ(
                                drawn.texel(i % drawn.width(), i / drawn.width()),
                                recorded.texel(i % drawn.width(), i / drawn.width())))
                        .count())
                .as("the pixels that differ")
                .isZero();
    }

    private static boolean differ(int one, int other) {
        return one != other
                && IntStream.of(0, 8, 16)
                        .anyMatch(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)) > TOLERANCE);
    }

    @Test
    void aLevelWithAFewRays() throws IOException {
        String legend =
                "CELL B wall 1,1,1\nCELL G door key=k 1,1,1\nCELL P door secret 1,1,1\nCELL k key 1,1,1\nCELL X exit 1,1,1\nDO d.xpm\n";
        String rows = "1111111/1X1k001/1G1D1P1/100000111/1000W0D01/1B1111111";

        assertLooksAsRecorded(
                "level", overview(Dialect.BONUS, legend + Samples.withMap(rows)).withRays(4.3, 4.4, 5, 150, 9));
    }

    @Test
    void moreFaultsThanAreListed() throws IOException {
        String header = Samples.HEADER.replace("C 30,40,90\n", "").replace("90,80,70", "x".repeat(70));
        String rows = "1".repeat(50) + "\n1E" + "0S0".repeat(15) + "001\n" + "1".repeat(47) + "\n";

        assertLooksAsRecorded("faults", overview(Dialect.MANDATORY, header + rows));
    }

    @ParameterizedTest
    @ValueSource(ints = {100, 110, 2400})
    void aWideMap(int width) throws IOException {
        String rows = "1".repeat(width) + "/1Sx" + "0".repeat(width - 3) + "/1"
                + ("0".repeat(width - 2) + "1/1").repeat(10) + "1".repeat(width - 1);

        assertLooksAsRecorded(
                "wide-" + width,
                overview(Dialect.LENIENT, Samples.withMap(rows)).withRays(30.5, 4.5, 200, 90, 10));
    }

    @Test
    void faultsInARowWithATab() throws IOException {
        String rows = "1".repeat(60) + "/1\t1N0x01/11111000/1111111";

        assertLooksAsRecorded("tab", overview(Dialect.BONUS, Samples.withMap(rows)));
    }

    @Test
    void aNarrowMapCutsLongMessagesAndCountsThoseThatWereOmitted() throws IOException {
        String header = Samples.HEADER.replace("90,80,70", "x".repeat(90));

        assertLooksAsRecorded(
                "narrow",
                overview(Dialect.MANDATORY, header + "1?111111111\n" + "1NNNNNNNNN1\n".repeat(12) + "11111111111\n"));
    }
}
