package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.withMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The text in an overview: what is written, and where. It is collected instead of drawn, so no font is needed. */
class OverviewTextTest {
    /** The map starts this many pixels from the top and left edges. */
    private static final int MARGIN = 48;

    /** The size of a cell in a small map. */
    private static final int CELL = 56;

    private record Label(String text, double x, double y) {}

    private final List<Label> labels = new ArrayList<>();

    @TempDir
    Path folder;

    private void draw(String file) throws IOException {
        Samples.TEXT
                .overview(Files.writeString(folder.resolve("a.cub"), file))
                .toPng((graphics, text, x, y, alignment, size) -> labels.add(new Label(text, x, y)));
    }

    private List<String> textsWhere(Predicate<Label> condition) {
        return labels.stream().filter(condition).map(Label::text).toList();
    }

    private List<String> textsStartingWith(String start) {
        return textsWhere(label -> label.text().startsWith(start));
    }

    private static double centerOf(int columnOrRow) {
        return MARGIN + (columnOrRow + 0.5) * CELL;
    }

    /** Returns a closed corridor of the given width, whose third cell is the legend's character t. */
    private static String corridor(int width) {
        String walls = "1".repeat(width);
        return "CELL t sprite 1,1,1\n" + withMap(walls + "/1Et" + "0".repeat(width - 4) + "1/" + walls);
    }

    @Test
    void rulersNumberTheColumnsAndRowsFromZero() throws IOException {
        draw(corridor(4));

        assertThat(textsWhere(label -> label.y() < 20)).containsExactly("x", "0", "1", "2", "3");
        assertThat(textsWhere(label -> label.x() < 10)).containsExactly("y", "0", "1", "2");
        assertThat(labels).contains(new Label("3", centerOf(3), 14), new Label("2", 2, centerOf(2)));
    }

    /** The map is at most 1200 pixels wide, so these have cells of 24, 23, 10, 9 and 0.5 pixels. */
    @ParameterizedTest
    @CsvSource({"50, 1, 2", "51, 5, 10", "120, 5, 10", "121, 10, 20", "2400, 100, 200"})
    void rulersSkipNumbersWhenCellsAreSmall(int width, String second, String third) throws IOException {
        draw(corridor(width));

        assertThat(textsWhere(label -> label.y() < 20)).startsWith("x", "0", second, third);
    }

    @Test
    void aLegendCharacterIsWrittenInTheMiddleOfItsCell() throws IOException {
        draw(corridor(4));

        assertThat(labels).contains(new Label("t", centerOf(2), centerOf(1)));
    }

    @ParameterizedTest
    @CsvSource({"100, 1", "101, 0"})
    void charactersAreLeftOutOfCellsUnderTwelvePixels(int width, int count) throws IOException {
        draw(corridor(width));

        assertThat(textsWhere(label -> label.text().equals("t"))).hasSize(count);
    }

    @Test
    void theColorKeyListsOnlyWhatIsOnTheMap() throws IOException {
        draw("DO d.xpm\n" + withMap("1111111/1ED0101/1111111 "));

        assertThat(textsWhere(label -> label.y() > MARGIN + 3 * CELL))
                .containsExactly("floor", "wall", "door", "out of reach", "spawn");
    }

    @Test
    void aDiagnosticIsListedWithItsLineIfItHasOne() throws IOException {
        draw(withMap("1111/1NS1/1111").replace("C 30,40,90\n", ""));

        assertThat(textsWhere(label -> label.text().contains(":")))
                .satisfiesExactly(
                        first -> assertThat(first).startsWith("missing-identifier: "),
                        second -> assertThat(second).startsWith("line 7 (y=1), duplicate-player: "));
    }

    /** With 130 extra players, the result itself keeps only 100 diagnostics. */
    @ParameterizedTest
    @CsvSource({"8, ", "9, and 1 more", "130, and 122 more"})
    void eightDiagnosticsAreListedAndTheRestAreCounted(int extraPlayers, String lastLine) throws IOException {
        String walls = "1".repeat(extraPlayers + 3);
        draw(withMap(walls + "/1E" + "N".repeat(extraPlayers) + "1/" + walls));

        assertThat(textsStartingWith("line 8 (y=1), duplicate-player: ")).hasSize(8);
        assertThat(textsStartingWith("and ")).isEqualTo(lastLine == null ? List.of() : List.of(lastLine));
    }

    @Test
    void aLongMessageIsCutToTheWidthOfThePicture() throws IOException {
        draw(HEADER.replace("90,80,70", "x".repeat(90)) + Samples.MAP);

        // The picture is 760 pixels wide. That leaves 700 for the message, at 8 for each character.
        assertThat(textsStartingWith("line 5, color-format: "))
                .singleElement()
                .asString()
                .hasSize(87)
                .endsWith("...");
    }

    @Test
    void aBadgeOnTheMapFollowsTabStops() throws IOException {
        draw(withMap("11111111/1\t1NS1/11111111"));

        // The tab puts S in column 6. Its badge is 0.6 of a cell to the right of that cell's middle, and as far above.
        assertThat(labels)
                .anyMatch(label -> label.text().equals("2")
                        && Math.abs(label.x() - (centerOf(6) + 0.6 * CELL)) < 1
                        && Math.abs(label.y() - (centerOf(1) - 0.6 * CELL)) < 1);
    }
}
