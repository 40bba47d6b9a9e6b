package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.limits.Limits;
import org.cub3d.format.scene.SceneData;
import org.cub3d.format.scene.SceneWriter;
import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Printable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The limits that can be met without reading a large file. */
class SizeLimitsTest {
    @Test
    void theLimitsOnAMapsSidesAreExact() {
        assertThat(List.of(Limits.allowsMap(8000, 8000), Limits.allowsMap(3, 16 << 20)))
                .containsOnly(true);
        assertThat(List.of(Limits.allowsMap(8000, 8001), Limits.allowsMap(3, (16 << 20) + 1)))
                .containsOnly(false);
    }

    @Test
    void aRaggedMapCountsAsItsRectangle() {
        Result result = Samples.TEXT.parse("a", Samples.HEADER + "1".repeat(8001) + "\n1".repeat(8000));

        assertThat(result.diagnostics()).extracting(Diagnostic::rule).containsExactly(Rule.TOO_LARGE);
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, false"})
    void aSceneFitsInAFileToTheLastByte(int extra, boolean fits) {
        int header =
                Cub.write(Samples.TEXT.parse("a", Samples.HEADER + Samples.MAP).orElseThrow())
                                .length()
                        - Samples.MAP.length();
        String padded = Samples.HEADER.replace("NO ", "NO " + "w".repeat(512 - header + extra));
        SceneData small =
                Samples.TEXT.parse("a", padded + Samples.MAP).orElseThrow().data();
        Grid grid = new Grid(511, 65_535, Legend.EMPTY);
        for (int y = 0; y < grid.height; y++) {
            grid.symbols[grid.index(510, y)] = Grid.WALL;
        }

        assertThat(SceneWriter.fitsInAFile(new SceneData(small.header(), grid, small.spawn())))
                .isEqualTo(fits);
    }

    @Test
    void aQuotationIsShortenedOnlyPastAHundredCharacters() {
        assertThat(Printable.quote("x".repeat(100))).doesNotContain("...");
        assertThat(Printable.quote("x".repeat(101))).contains("...");
    }

    @ParameterizedTest
    @CsvSource({"10, 90", "300, 50"})
    void theUnderlineStopsAtTheEndOfTheExcerpt(int column, int marked) {
        Excerpt excerpt = Excerpt.of(new Lines("x".repeat(1000)), 0, column, 500, 1);

        assertThat(excerpt.markLength()).isEqualTo(marked);
        assertThat(excerpt.rows()).hasSize(1);
    }

    @ParameterizedTest
    @CsvSource({"24, true", "25, false"})
    void theSearchForASimilarPathHasADepthLimit(int depth, boolean isSuggested, @TempDir Path folder)
            throws IOException {
        Samples.write(folder.resolve("d/".repeat(depth) + "wall.xpm"), "");

        assertThat(TextureResolver.confinedTo(folder)
                        .suggest("d/".repeat(depth) + "Wall.xpm")
                        .isPresent())
                .isEqualTo(isSuggested);
    }
}
