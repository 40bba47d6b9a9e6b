package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.cub3d.format.overview.Lettering;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Compares whole overviews with the pictures in {@code src/test/snapshots}. Each test's comment says what its picture
 * should show. The pictures have no text, because fonts differ between machines; {@link OverviewTextTest} checks that.
 * To redraw the pictures, run with {@code -Dcub3d.updateSnapshots}, then look at them.
 */
class OverviewSnapshotTest {
    private static final Lettering NO_TEXT = (graphics, text, x, y, alignment, size) -> {};

    /** How much a colour channel may differ, since Java versions smooth edges slightly differently. */
    private static final int TOLERANCE = 16;

    @TempDir
    Path folder;

    /**
     * Nine rays fan out to the north from beside the blue arrow, which points west. Each ends in a dot on a wall or a
     * door. The exit is green, the key yellow, the locked door brown, the secret door purple and the other doors
     * orange.
     */
    @Test
    void aValidLevelWithRays() throws IOException {
        Overview overview = overview("""
                CELL B wall 1,1,1
                CELL G door key=k 1,1,1
                CELL P door secret 1,1,1
                CELL k key 1,1,1
                CELL X exit 1,1,1
                DO d.xpm

                1111111
                1X1k001
                1G1D1P1
                100000111
                1000W0D01
                1B1111111
                """);

        assertMatchesSnapshot("overview-level.png", overview.withRays(4.3, 4.4, 5, 150, 9));
    }

    /**
     * There are red rings around the second player and around the cell above the gap, which is red itself. The door
     * that is not between two walls has an orange ring, and the sealed room is grey. The caption has three badges.
     */
    @Test
    void aLevelWithErrorsAndAWarning() throws IOException {
        Overview overview = overview("""
                DO d.xpm

                111111111111
                1E00S0000101
                10000000D101
                100000000111
                11 1111111
                """);

        assertMatchesSnapshot("overview-errors.png", overview);
    }

    private Overview overview(String afterHeader) throws IOException {
        return Samples.TEXT.overview(Files.writeString(folder.resolve("a.cub"), Samples.HEADER + afterHeader));
    }

    private static void assertMatchesSnapshot(String name, Overview overview) throws IOException {
        Path snapshot = Path.of("src/test/snapshots", name);
        byte[] png = overview.toPng(NO_TEXT);
        if (System.getProperty("cub3d.updateSnapshots") != null) {
            Files.write(snapshot, png);
        }
        Texture actual = Samples.decode(png);
        Texture expected = Samples.decode(Files.readAllBytes(snapshot));

        assertThat(actual.width()).as("width").isEqualTo(expected.width());
        assertThat(actual.height()).as("height").isEqualTo(expected.height());
        assertThat(countDifferentPixels(actual, expected))
                .as("pixels that differ from " + snapshot)
                .isZero();
    }

    private static int countDifferentPixels(Texture first, Texture second) {
        int count = 0;
        for (int y = 0; y < first.height(); y++) {
            for (int x = 0; x < first.width(); x++) {
                count += areDifferent(first.texel(x, y), second.texel(x, y)) ? 1 : 0;
            }
        }
        return count;
    }

    private static boolean areDifferent(int first, int second) {
        return first != second
                && IntStream.of(0, 8, 16)
                        .anyMatch(shift -> Math.abs((first >> shift & 0xFF) - (second >> shift & 0xFF)) > TOLERANCE);
    }
}
