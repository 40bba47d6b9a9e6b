package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeightsTest {
    private static final double SKY = Double.POSITIVE_INFINITY;

    private static Result parse(String lines) {
        return Samples.TEXT.parse(
                "a.cub", lines.replace(';', '\n') + "\n" + Samples.HEADER + "SKY 1,2,3\n" + Samples.MAP);
    }

    @ParameterizedTest
    @CsvSource({
        "CELL a floor 1.png, 0, 1, 1",
        "HEIGHT 2.5;CELL a floor 1.png, 0, 2.5, 2.5",
        "HEIGHT 0.5;CELL a floor 1.png, 0, 1, 1",
        "CELL a floor height=0.25 1.png, 0.25, 1.25, 1.25",
        "CELL a floor height=-1 1.png, -1, 1, 1",
        "CELL a floor height=+.5 roof=3 top=3.5 1.png, 0.5, 3, 3.5",
        "CELL a floor height=0.14 top=1.14 1.png, 0.14, 1.14, 1.14",
        "HEIGHT 3;CELL a floor roof=1 1.png, 0, 1, 3",
        "HEIGHT 3;CELL a floor roof=1 top=2 1.png, 0, 1, 2",
        "CELL a floor height=2 roof=5 ceiling=sky 1.png, 2, Infinity, Infinity",
        "HEIGHT 3;CELL a wall 1.png, 3, 3, 3",
        "HEIGHT 3;CELL a wall height=0.5 1.png, 0.5, 0.5, 0.5"
    })
    void defaultsAreFilledInAndTheTextReadsBackEqual(String lines, double level, double roof, double top) {
        Scene scene = parse(lines).orElseThrow();

        assertThat(scene.heights('a')).isEqualTo(new Heights(level, roof, top));
        assertThat(Samples.TEXT.parse("a.cub", Cub.write(scene)).orElseThrow()).isEqualTo(scene);
        assertThat(SceneBuilder.from(scene).build()).isEqualTo(scene);
    }

    @ParameterizedTest
    @CsvSource({
        "HEIGHT 1, true",
        "CELL a floor height=-0 roof=1 ceiling=sky 1.png, true",
        "CELL a sprite scale=8 1.png, true",
        "HEIGHT 1.5, false",
        "CELL a wall height=2 1.png, false",
        "CELL a floor top=2 1.png, false"
    })
    void aSceneIsFlatIfEveryHeightIsTheUsualOne(String lines, boolean isFlat) {
        assertThat(parse(lines).orElseThrow().isFlat()).isEqualTo(isFlat);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "HEIGHT 0|8|over 0 and at most 32",
                "HEIGHT 600|8|over 0 and at most 32",
                "HEIGHT 1,5|8|over 0 and at most 32",
                "HEIGHT 2 // tall|10|comment",
                "CELL a wall height=0 1.png|13|over 0 and at most 32",
                "CELL a wall height=1e1 1.png|13|over 0 and at most 32",
                "CELL a floor height=9 1.png|14|from -8 to 8",
                "CELL a floor height=--1 1.png|14|from -8 to 8",
                "CELL a floor height=NaN 1.png|14|from -8 to 8",
                "CELL a floor height=2 roof=2 1.png|23|not above the floor, which is at 2",
                "CELL a floor roof=3 top=2 1.png|21|below the roof, which is at 3",
                "CELL a floor top=1.5 1.png;HEIGHT 2|14|below the roof, which is at 2",
                "CELL a floor side=Q 1.png|14|does not name a wall",
                "CELL a door height=2 1.png|13|not an option of the kind door",
                "CELL a sprite scale=8.5 1.png|15|at most 8"
            })
    void aBadValueGetsOneErrorAtItsColumnAndLenientStillGivesAValidScene(String lines, int column, String message) {
        Result result = parse(lines);

        assertThat(Samples.rulesAndPositions(result)).containsExactly("legend-format 1:" + column);
        assertThat(result.diagnostics().get(0).message()).contains(message);
        Scene recovered = Samples.parse(Dialect.LENIENT, lines.replace(';', '\n') + "\n" + Samples.HEADER + Samples.MAP)
                .orElseThrow();
        assertThat(Samples.TEXT.parse("a.cub", Cub.write(recovered)).orElseThrow())
                .isEqualTo(recovered);
    }

    @ParameterizedTest
    @ValueSource(strings = {"height 2", "HEIGHT: 2", "HEIGTH 2", "HEIGHT\n2"})
    void lenientGuessesNoHeight(String line) {
        Result result = Samples.parse(Dialect.LENIENT, line + "\n" + Samples.HEADER + Samples.MAP);

        assertThat(result.orElseThrow().isFlat()).isTrue();
        assertThat(result.diagnostics()).anyMatch(warning -> warning.help().contains("'HEIGHT 1.5'"));
    }

    @ParameterizedTest
    @CsvSource({"HEIGHT/100001/111111, 1", "HEIGHT 1/10000111/11111111, 1", "HEIGHT 2/111/1N1/111, 2"})
    void aFirstRowThatSpellsHeightIsARowUnlessTheMapHasASpawnOfItsOwn(String lines, double height) {
        String legend = "CELL H wall 1,1,1\nCELL I wall 1,1,1\nCELL G wall 1,1,1\nCELL T wall 1,1,1\n";

        Result result = Samples.parse(Dialect.LENIENT, Samples.HEADER + legend + lines.replace('/', '\n'));

        assertThat(result.orElseThrow().defaultHeight()).isEqualTo(height);
        assertThat(Samples.rowsOf(result.orElseThrow()).contains("HEIGHT")).isEqualTo(height == 1);
    }

    @Test
    void theMandatoryDialectHasNoHeights() {
        assertThat(Samples.rulesAndPositions(
                        Samples.parse(Dialect.MANDATORY, "HEIGHT 2\n" + Samples.withMap("111/1N1/111"))))
                .containsExactly("unknown-identifier 1:1");
    }

    @Test
    void aBuilderAndADocumentCarryHeights() {
        CellKind step = CellKind.of('a', CellKind.Type.FLOOR, "1,2,3").withHeight(0.25);
        SceneBuilder builder = SceneBuilder.ofRows(List.of(step), "1111", "1Ea1", "1111");
        CubDocument document = Samples.TEXT
                .document("a.cub", Cub.write(builder.build()))
                .withHeader("HEIGHT", "2")
                .withKind(step.withRoof(3));

        assertThat(document.result().orElseThrow())
                .isEqualTo(builder.defaultHeight(2).define(step.withRoof(3)).build());
        assertThatIllegalArgumentException().isThrownBy(() -> builder.defaultHeight(Double.NaN));
        assertThatIllegalStateException().isThrownBy(builder.define(step.withRoof(0.25))::build);
        assertThatIllegalStateException().isThrownBy(builder.define(step.withTop(1.5))::build);
    }

    @Test
    void aStepIsAtMostThreeTenthsHighAndADropIsOneWay() {
        Heights low = new Heights(0.6, SKY, SKY);

        assertThat(low.allowsStepTo(new Heights(0.9, 1.6, 2))).isTrue();
        assertThat(low.allowsStepTo(new Heights(0.91, SKY, SKY))).isFalse();
        assertThat(low.allowsStepTo(new Heights(-8, SKY, SKY))).isTrue();
        assertThat(low.allowsStepTo(new Heights(-8, 1.29, 2))).isFalse();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1E0hX1|unreachable|the step up at line 16, column 4 is too high",
                "1E0cX1|unreachable|the opening at line 16, column 4 is too low",
                "1pkp0E0GX1|unreachable|needs the key 'k' first",
                "1cEc1|no-way-back|starts under a ceiling that is too low",
                "1pp0E0X1|no-way-back|a player who drops here cannot reach an exit",
                "1k0E0ppLpY1|no-way-back|drops here without the key 'k'"
            })
    void aWarningNamesTheHeightThatIsInTheWay(String row, String rule, String text) {
        String legend = """
                CELL h floor height=0.5 1,1,1
                CELL c floor roof=0.6 1,1,1
                CELL p floor height=-1 1,1,1
                CELL k key 1,1,1
                CELL G door key=k 1,1,1
                CELL L door key=k on=p 1,1,1
                CELL X exit on=0 1,1,1
                CELL Y exit on=p 1,1,1
                """;
        String wall = "1".repeat(row.length()) + "\n";

        assertThat(Samples.TEXT
                        .parse("a.cub", Samples.HEADER + legend + wall + row + "\n" + wall)
                        .diagnostics())
                .singleElement()
                .matches(warning -> warning.rule().code().equals(rule))
                .matches(warning -> (warning.message() + warning.help()).contains(text));
    }

    @ParameterizedTest
    @CsvSource({"breakable, 1", "chase=1, 0"})
    void aSolidSpriteOutOfTheSwordsReachBlocksADropUnlessItMovesAway(String option, int warnings) {
        String legend =
                "CELL p floor height=-1.2 1,1,1\nCELL X exit 1,1,1\nCELL z sprite solid on=p " + option + " 1,1,1\n";

        assertThat(Samples.TEXT
                        .parse("a.cub", legend + Samples.withMap("1111111/1E0zpX1/1111111"))
                        .diagnostics())
                .hasSize(warnings);
    }
}
