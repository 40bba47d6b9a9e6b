package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the lines TITLE, SKY and LIGHT, and the floor under each cell. */
class AtmosphereTest {
    private static final String FLOORS =
            "CELL g floor 0,99,0\nCELL r floor 99,0,0\nCELL t sprite 1,1,1\nCELL k key on=r 1,1,1\n";

    private static Scene read(String lines, String rows) {
        return Samples.parse(Dialect.BONUS, lines + Samples.withMap(rows)).orElseThrow();
    }

    @Test
    void aBuiltSceneIsReadBackEqual() {
        Scene scene = SceneBuilder.ofRows("111", "1N1", "111")
                .title("Café 1 // the yard")
                .sky("dusk.png")
                .skyCeiling()
                .ambientLight(0x3C3C50)
                .build();
        Scene read = Samples.TEXT.parse("a", Cub.write(scene)).orElseThrow();

        assertThat(read).isEqualTo(scene).isEqualTo(SceneBuilder.from(scene).build());
        assertThat(read.title()).contains("Café 1 // the yard");
        assertThat(read.skyPath()).contains("dusk.png");
        assertThat(read.hasSkyCeiling()).isTrue();
        assertThat(read.ambientLight()).isEqualTo(0x3C3C50);
    }

    @Test
    void aSceneWithoutTheseLinesIsFullyLitAndHasNoSky() {
        Scene scene = read("", "111/1N1/111");

        assertThat(scene.ambientLight()).isEqualTo(0xFFFFFF);
        assertThat(scene.title()).isEmpty();
        assertThat(scene.skyColor()).isEmpty();
        assertThatIllegalStateException()
                .isThrownBy(() -> SceneBuilder.from(scene).skyCeiling().build());
    }

    @ParameterizedTest
    @CsvSource({
        "11111/11g11/1rtr1/110N1/11111, r",
        "11111/11g11/1rt11/111N1/11111, g",
        "11111/11111/1rtg1/11111/111N1/11111, g",
        "11111/11111/11tN1/11111, 0",
        "11111/11g11/1gkg1/111N1/11111, r",
        "11111/11111/1gN11/11111, g"
    })
    void theFloorUnderAThingIsTheOneNamedOrTheCommonestBesideIt(String rows, char floor) {
        assertThat(read(FLOORS, rows).floor(2, 2)).isEqualTo(floor);
    }

    @ParameterizedTest
    @ValueSource(strings = {"LIGHT", "LIGHT 111", "LIGHT T"})
    void aFirstRowOfWallsThatSpellsAnIdentifierIsStillARow(String row) {
        String walls = "LIGHT"
                .chars()
                .mapToObj(symbol -> "CELL " + (char) symbol + " wall 1,2,3\n")
                .collect(Collectors.joining());

        assertThat(Samples.rowsOf(read(walls, row + "/1N1/111"))).isEqualTo(row + "/1N1/111");
    }

    @Test
    void lenientStillReadsSkyAsTheCeilingWhenThereIsNoOther() {
        Scene scene = Samples.parse(Dialect.LENIENT, Samples.WALLS + "F 1,1,1\nSKY 1,2,3\n" + Samples.MAP)
                .orElseThrow();

        assertThat(scene.ceilingColor()).isEqualTo(0x010203);
        assertThat(scene.skyColor()).isEmpty();
    }

    @Test
    void lenientReadsASkyCeilingThatHasACommentAfterIt() {
        String text = Samples.WALLS + "F 1,1,1\nC sky // outdoors\nSKY 1,2,3\n" + Samples.MAP;

        assertThat(Samples.parse(Dialect.LENIENT, text).orElseThrow().hasSkyCeiling())
                .isTrue();
    }

    @Test
    void aCeilingPathThatStartsWithTheWordSkyIsStillAPath() {
        String text = Samples.WALLS + "F 1,1,1\nC sky #2.xpm\nSKY 1,2,3\n" + Samples.MAP;

        Scene scene = Samples.parse(Dialect.BONUS, text).orElseThrow();

        assertThat(scene.hasSkyCeiling()).isFalse();
        assertThat(Cub.write(scene)).contains("C sky #2.xpm\n");
    }

    @ParameterizedTest
    @CsvSource({"250000, true", "250001, false"})
    void lampsAreLimited(int lamps, boolean isValid) {
        String wall = "1".repeat(lamps + 3);
        Result result = Samples.parse(
                Dialect.BONUS,
                "CELL v floor light=1,1,1 1,1,1\n" + Samples.withMap(wall + "/1N" + "v".repeat(lamps) + "1/" + wall));

        assertThat(result.diagnostics())
                .extracting(Diagnostic::rule)
                .isEqualTo(isValid ? List.of() : List.of(Rule.TOO_LARGE));
    }

    @Test
    void linesThatAreSpeltEntirelyWithTheLegendAreReadBack() {
        List<CellKind> walls = "KYLIGHT,"
                .chars()
                .mapToObj(symbol -> CellKind.of((char) symbol, CellKind.Type.WALL, "1,1,1"))
                .toList();
        Scene scene = SceneBuilder.ofRows(walls, "111", "1N1", "111")
                .title("LIGHT")
                .sky("0,0,100")
                .ambientLight(0x646464)
                .build();
        assertThat(Samples.TEXT.parse("a", Cub.write(scene)).orElseThrow()).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "C sky;sky a.xpm | write SKY",
                "c sky;SKY a.xpm | write C",
                "C 1,1,1;SKY: a.xpm;CELL t floor ceiling=sky 1,1,1 | write SKY",
                "C sky;SKY a.xpm // dusk | a line of its own",
                "C 1,1,1;CELL t sprite range=3 1,1,1 | add light=",
                "C 1,1,1;CELL t sprite hits=3 1,1,1 | add breakable",
                "C 1,1,1;CELL t sprite breakable hits=1.5 1,1,1 | hits=3",
                "C 1,1,1;CELL t sprite chase=0 1,1,1 | chase=1.5",
                "C 1,1,1;CELL t sprite breakable remains=q 1,1,1 | CELL q sprite"
            })
    void aSlipGetsOneErrorThatSaysWhatToWrite(String lines, String help) {
        Result result =
                Samples.TEXT.parse("a", Samples.WALLS + "F 1,1,1\n" + lines.replace(';', '\n') + "\n" + Samples.MAP);
        assertThat(result.diagnostics())
                .filteredOn(diagnostic -> diagnostic.severity() == Severity.ERROR)
                .singleElement()
                .extracting(Diagnostic::help)
                .asString()
                .contains(help);
    }

    @ParameterizedTest
    @CsvSource({"sprite, views of a tree.xpm", "door, see-through gate.xpm"})
    void aPathThatStartsWithANewerOptionIsStillAPathIfThatFileExists(String type, String path) {
        byte[] image = "{\"1 1 1 1\", \". c #102030\", \".\"}".getBytes(StandardCharsets.UTF_8);
        CubReader reader = Cub.reader().resolver(name -> {
            if (path.endsWith(" " + name)) {
                throw new NoSuchFileException(name);
            }
            return new ByteArrayInputStream(image);
        });
        Result result = reader.parse("a", "CELL t " + type + " " + path + "\n" + Samples.withMap("1111/1Nt1/1111"));
        CellKind kind = result.orElseThrow().legend().get(0);

        assertThat(kind).hasToString("CELL t " + type + " ./" + path).isEqualTo(CellKind.of('t', kind.type(), path));
        assertThat(result.textures().of(kind).texel(0, 0)).isEqualTo(0xFF102030);
    }
}
