package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.withMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The colours and sizes in an overview, and the arguments that it accepts. */
class OverviewTest {
    /** The map starts this many pixels from the top and left edges. */
    private static final int MARGIN = 48;

    /** The size of a cell in a small map. */
    private static final int CELL = 56;

    private static final int FLOOR_COLOR = 0xE8E4D8;
    private static final int LEGEND_FLOOR_COLOR = 0xD4D8B0;
    private static final int OPEN_AIR_COLOR = 0xC4E0F4;
    private static final int SPAWN_COLOR = 0x1868F0;
    private static final int ERROR_COLOR = 0xF01830;
    private static final int WARNING_COLOR = 0xFF7A00;

    @TempDir
    Path folder;

    private Overview overview(String text) throws IOException {
        return overview(Dialect.BONUS, text);
    }

    private Overview overview(Dialect dialect, String text) throws IOException {
        return Samples.TEXT.dialect(dialect).overview(Files.writeString(folder.resolve("a.cub"), text));
    }

    private static Texture picture(Overview overview) throws IOException {
        return Samples.decode(overview.toPng());
    }

    /** Returns the colour at a point of a small map, given in cells. */
    private static int colorAt(Texture picture, double x, double y) {
        return colorAtPixel(picture, (int) (x * CELL), (int) (y * CELL));
    }

    /** Returns the colour at a point, given in pixels from the map's top left corner. */
    private static int colorAtPixel(Texture picture, int x, int y) {
        return picture.texel(MARGIN + x, MARGIN + y) & 0xFFFFFF;
    }

    @Test
    void everyKindOfCellAndUnreachableFloorHasItsOwnColor() throws IOException {
        Texture picture = picture(overview(HEADER + """
                CELL B wall 1,1,1
                CELL G door key=k 1,1,1
                CELL P door secret 1,1,1
                CELL t sprite solid 1,1,1
                CELL k key 1,1,1
                CELL X exit 1,1,1
                S s.xpm
                DO d.xpm

                111111111111
                BE2kGPDXt101
                111111111111
                """));

        assertThat(IntStream.rangeClosed(0, 10).mapToObj(x -> colorAt(picture, x + 0.1, 1.1)))
                .doesNotHaveDuplicates();
        assertThat(colorAt(picture, 1.6, 1.5)).isEqualTo(SPAWN_COLOR);
    }

    @Test
    void aFloorIsUnderTheSkyIfItsOwnCeilingOrTheDefaultOneIsTheSky() throws IOException {
        assertThat(floorColorsUnder("C 1,1,1"))
                .containsExactly(FLOOR_COLOR, LEGEND_FLOOR_COLOR, LEGEND_FLOOR_COLOR, OPEN_AIR_COLOR);
        assertThat(floorColorsUnder("C sky"))
                .containsExactly(OPEN_AIR_COLOR, OPEN_AIR_COLOR, LEGEND_FLOOR_COLOR, OPEN_AIR_COLOR);
    }

    @Test
    void withoutASkyLineNoFloorIsUnderTheSky() throws IOException {
        Overview overview = overview(Dialect.LENIENT, Samples.WALLS + "F 1,1,1\nC sky\n\n1111\n10N1\n1111\n");

        assertThat(colorAt(picture(overview), 1.1, 1.1)).isEqualTo(FLOOR_COLOR);
    }

    private IntStream floorColorsUnder(String ceilingLine) throws IOException {
        Texture picture = picture(overview(Samples.WALLS + ceilingLine + "\n" + """
                F 1,1,1
                SKY 1,1,1
                CELL a floor 1,1,1
                CELL b floor ceiling=1,1,1 1,1,1
                CELL c floor ceiling=sky 1,1,1

                1111111
                10abcN1
                1111111
                """));
        return IntStream.rangeClosed(1, 4).map(x -> colorAt(picture, x + 0.1, 1.1));
    }

    @Test
    void anOpenCellIsFilledAndRingedInTheColorOfItsSeverity() throws IOException {
        String openToTheSouth = withMap("11111/1N001/11 11");
        Texture error = picture(overview(openToTheSouth));
        Texture warning = picture(overview(Dialect.LENIENT, openToTheSouth));

        assertThat(colorAt(error, 2.5, 1.5)).as("the open cell").isEqualTo(ERROR_COLOR);
        assertThat(colorAt(error, 2.5, 2.3)).as("the bottom of its ring").isEqualTo(ERROR_COLOR);
        assertThat(colorAt(error, 3.7, 1.5)).as("the next cell").isEqualTo(FLOOR_COLOR);
        assertThat(colorAt(warning, 2.5, 1.5)).as("the open cell").isEqualTo(WARNING_COLOR);
        assertThat(colorAt(warning, 2.5, 2.3)).as("the bottom of its ring").isEqualTo(WARNING_COLOR);
    }

    @Test
    void aRayRunsFromTheCameraToAClosedDoor() throws IOException {
        Overview corridor = overview("DO d.xpm\n" + withMap("1111111/1W00D01/1111111"));
        Texture withoutRay = picture(corridor);
        Texture withRay = picture(corridor.withRays(2.5, 1.2, 90, 60, 1));

        // The door's panel is at x = 4.5.
        assertThat(Stream.of(2.2, 3.5, 4.3, 4.8).filter(x -> colorAt(withoutRay, x, 1.2) != colorAt(withRay, x, 1.2)))
                .containsExactly(3.5, 4.3);
    }

    @Test
    void aHugeMapIsScaledDownButItsMarkersStayVisible() throws IOException {
        String walls = "1".repeat(2400);
        String row = "1N" + "0".repeat(998) + "S" + "0".repeat(1398) + "1";
        Texture picture = picture(overview(withMap(walls + "/" + row + "/" + walls)));

        // A cell is half a pixel, so the second player is at x = 500. Its ring still has a radius of 20.
        assertThat(picture.width()).isEqualTo(1200 + 2 * MARGIN);
        assertThat(colorAtPixel(picture, 500, 20)).isEqualTo(ERROR_COLOR);
        assertThat(colorAtPixel(picture, 0, -4)).isEqualTo(SPAWN_COLOR);
    }

    @Test
    void aFileWithNoRowsCannotBeDrawn() throws IOException {
        assertThat(overview(HEADER + Samples.MAP).hasMap()).isTrue();
        assertThat(overview(HEADER).hasMap()).isFalse();
        assertThatThrownBy(overview(HEADER)::toPng).isInstanceOf(InvalidSceneException.class);
    }

    @Test
    void raysNeedAWalkableCellAndNumbersInRange() throws IOException {
        Overview overview = overview(withMap("001/0N1/111"));

        assertThatCode(() -> overview.withRays(0, 0, 0, 1, 1)).doesNotThrowAnyException();
        assertThatCode(() -> overview.withRays(1.5, 1.5, 0, 179, 1000)).doesNotThrowAnyException();
        assertThatIllegalArgumentException().isThrownBy(() -> overview.withRays(2.5, 0.5, 0, 60, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> overview.withRays(1.5, 1.5, 0, 180, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> overview.withRays(1.5, 1.5, 0, 179, 1001));
    }
}
