package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests switches, teleporters, torches and the line GOAL. */
class SwitchesTest {
    private static final String LEGEND = """
            CELL G door 1,1,1
            CELL V wall opens=G becomes=v 1,1,1
            CELL v wall light=1,2,3 range=4 1,1,1
            CELL Q floor to=R 1,1,1
            CELL R floor 1,1,1
            CELL X exit 1,1,1
            """;
    private static final CubReader READER = Samples.TEXT.allow(Rule.DOOR_FRAME);

    private static String text(String lines, String rows) {
        return lines.replace(';', '\n') + "\n" + Samples.HEADER + "\n" + rows.replace('/', '\n');
    }

    @Test
    void theyAreReadAndWrittenAndABuilderAndADocumentCarryThem() {
        String text = text("GOAL Pull the lever // twice;" + LEGEND, "1V111111/1NGQ1RX1/11111111");
        Scene scene = READER.parse("a.cub", text).orElseThrow();

        assertThat(scene.goal()).contains("Pull the lever // twice");
        assertThat(scene.kind('V').flatMap(CellKind::opens)).contains('G');
        assertThat(scene.kind('V').flatMap(CellKind::becomes)).contains('v');
        assertThat(scene.kind('Q').flatMap(CellKind::target)).contains('R');
        assertThat(READER.parse("a.cub", Cub.write(scene)).orElseThrow()).isEqualTo(scene);
        assertThat(SceneBuilder.from(scene).build()).isEqualTo(scene);
        assertThat(READER.document("a.cub", text)
                        .withHeader("GOAL", "Go")
                        .result()
                        .orElseThrow())
                .isEqualTo(SceneBuilder.from(scene).goal("Go").build())
                .isNotEqualTo(scene);
        assertThatIllegalArgumentException()
                .isThrownBy(() -> SceneBuilder.from(scene).goal("a\nb"));
        assertThatIllegalStateException().isThrownBy(SceneBuilder.from(scene).cell(5, 1, '0')::build);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "CELL a wall opens=Z 1.png|13|does not name a door",
                "CELL a wall becomes=a 1.png|13|opens",
                "CELL a wall opens=G becomes=G 1.png;CELL G door 1.png|21|does not name a wall",
                "CELL a door opens=a 1.png|13|not an option of the kind door",
                "CELL G door auto 1.png;CELL a wall opens=G 1.png|13|stays open",
                "CELL G door key=k 1.png;CELL a wall opens=G 1.png;CELL k key 1.png|13|takes no key",
                "CELL a floor to=0 1.png|14|floor",
                "CELL a floor to=b 1.png;CELL b floor 1.png|14|'b' is not in the map",
                "CELL a floor to=g 1.png|14|'g' is in the map 2 times",
                "CELL t sprite on=a 1.png;CELL a floor to=r 1.png|15|nothing can stand on a teleporter"
            })
    void aBadOptionGetsOneErrorAtItsColumnAndLenientStillGivesAValidScene(String lines, int column, String message) {
        String text = text(lines + ";CELL g floor 1.png;CELL r floor 1.png", "111111/1Nggr1/111111");
        Result result = READER.parse("a.cub", text);

        assertThat(Samples.rulesAndPositions(result)).containsExactly("legend-format 1:" + column);
        assertThat(result.diagnostics().get(0).message()).contains(message);
        Scene recovered = Samples.parse(Dialect.LENIENT, text).orElseThrow();
        assertThat(READER.parse("a.cub", Cub.write(recovered)).orElseThrow()).isEqualTo(recovered);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "VNGX1R1||",
                "1NQ1RX1||",
                "1NGXVR1|unreachable|opens by a switch",
                "1NQX1R1|unreachable|the teleporter at",
                "1XNQ1R1|no-way-back|add a teleporter that leads back"
            })
    void theWarningsFollowSwitchesAndTeleporters(String row, String rule, String help) {
        Result result = READER.parse("a.cub", text(LEGEND, "1111111/" + row + "/1111111"));

        assertThat(result.diagnostics()).hasSize(rule == null ? 0 : 1).allSatisfy(warning -> {
            assertThat(warning.rule().code()).isEqualTo(rule);
            assertThat(warning.help()).contains(help);
        });
    }

    @ParameterizedTest
    @ValueSource(strings = {"GOAL/1N01/1111", "GOAL 1/1N0111/111111", "GOAL 111/1N011101/11111111"})
    void aFirstRowThatSpellsGoalIsStillARow(String rows) {
        String legend = "CELL G wall 1,1,1;CELL O wall 1,1,1;CELL A wall 1,1,1;CELL L wall 1,1,1";
        Scene scene = READER.parse("a.cub", text(legend, rows)).orElseThrow();

        assertThat(scene.goal()).isEmpty();
        assertThat(scene.symbol(0, 0)).isEqualTo('G');
    }

    @Test
    void theHelpNamesWhatGuardsATeleporterAndATargetThatIsTooLow() {
        String rows = "1111111/1NGQ1R1/11111X1/1111111";

        assertThat(READER.parse("a.cub", text(LEGEND, rows))
                        .diagnostics()
                        .get(0)
                        .help())
                .contains("opens by a switch");
        assertThat(READER.parse("a.cub", text(LEGEND.replace("R floor", "R floor roof=0.5"), rows.replace('G', '0')))
                        .diagnostics()
                        .get(0)
                        .help())
                .contains("headroom");
    }

    @Test
    void anIdleTeleporterThatCannotBeReachedIsNotBlamed() {
        String text = text(LEGEND.replace("R floor", "R floor roof=0.5"), "111111111/1N1Q1R1X1/111111111");

        assertThat(READER.parse("a.cub", text).diagnostics().get(0).help())
                .isEqualTo("open a way to it through the walls");
    }

    @ParameterizedTest
    @CsvSource({"1QN1R1, 0", "1Q1NR1, R", "Q10NR1, 0"})
    void aTeleporterNeverGivesTheSpawnItsFloorAndItsTargetOnlyAsALastResort(String row, char floor) {
        String map = "11111111/1" + row + "1/11111111";
        assertThat(READER.parse("a.cub", text(LEGEND, map)).orElseThrow().floor(1 + row.indexOf('N'), 1))
                .isEqualTo(floor);
    }

    @Test
    void theMandatoryDialectHasNoGoal() {
        assertThat(Samples.rulesAndPositions(Samples.parse(Dialect.MANDATORY, text("GOAL Go", "111/1N1/111"))))
                .containsExactly("unknown-identifier 1:1");
    }
}
