package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.parse;
import static org.cub3d.format.Samples.rowsOf;
import static org.cub3d.format.Samples.rulesAndPositions;
import static org.cub3d.format.Samples.withMap;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The first row of each map is line 7. */
class MapRulesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            101/1N1/111                   | open-map 7:2          | floor cell is open to the north   | add a row of walls above
            111/0N1/111                   | open-map 8:1          | is open to the west               | add a column of walls to the left
            111/1N1/101                   | open-map 9:2          | is open to the south              | add a row of walls below
            111/1N0/111                   | open-map 8:3          | is open to the east               | put a wall (1) at line 8, column 4
            11111/1N001/11                | open-map 8:3          | south (2 cells lie along          | put a wall (1) at line 9, column 3
            111/1N1/110                   | open-map 9:3          | open to the east and south        | line 9, column 4
            11111/1N001/10 01/10001/11111 | open-map 8:3          | south (4 cells lie along          | line 9, column 3
            11111/1N101/111 1             | open-map 8:4          | is open to the south              | line 9, column 4
            111/1N1/111//111              | blank-line-in-map 10:1| continues at line 11              | delete the blank line
            111/  //1N1/111               | blank-line-in-map 8:1 | continues at line 10              | delete lines 8 to 9
            "111\t/1N1/111"               | tab-in-map 7:4        | ends in a tab                     | delete it
            "11111111/10\t0N01/11111111"  | tab-in-map 8:3        | ambiguous                         | replace it with spaces
            " 1 1 1/ 1 N 1/ 1 1 1"        | spaced-rows 7:2       | 2020 subject                      | lenient dialect
            111111/1XNXX1/111111          | map-character 8:2     | character (the first of 3)        | write 1 for a wall
            111/1n1/111                   | map-character 8:2     | 'n' is not                        | write N
            1111/1NO1/1111                | map-character 8:3     | 'O' is not                        | write the digit 0
            1l1/1N1/111                   | map-character 7:2     | 'l' is not                        | write the digit 1
            1111/1ND1/1111                | map-character 8:3     | 'D' is not                        | bonus dialect, where D is a door
            1111/1N21/1111                | map-character 8:3     | '2' is not                        | bonus dialect, where 2 is a sprite
            111/1N1/111\u200B             | map-character 9:4     | U+200B (zero width space)         | delete it
            1111/1N\uD83D\uDE001/1111     | map-character 8:3     | (U+1F600) is not                  | write 1
            lll/1N1/111                   | map-character 7:1     | 'l' is not                        | write the digit 1
            111/1N1/111/hello world       | unknown-identifier 10:1 | 'hello' is not an identifier    | delete the line
            N                             | open-map 7:1          | north, east, south and west       | to the west (in a new column)
            111/1N1/xxx                   | map-character 9:1     | 'x' is not                        | write 1
            111/1N1/111//the end          | unknown-identifier 11:1 | 'the' is not an identifier      | delete the line
            111/1N1/111/X a.xpm           | unknown-identifier 10:1 | 'X' is not an identifier        | delete the line
            111/C 1,2,3/1N1/111           | map-not-last 8:1      | this identifier comes after       | line 7
            1111/1NS1/1111                | duplicate-player 8:3  | already has a player              | replace one of the two with 0
            """)
    void oneCauseGivesOneDiagnostic(String rows, String problem, String message, String help) {
        Result result = Samples.TEXT
                .dialect(Dialect.MANDATORY)
                .allow(Rule.DUPLICATE_IDENTIFIER)
                .parse("a.cub", withMap(rows));

        assertThat(rulesAndPositions(result)).containsExactly(problem);
        assertThat(result.diagnostics().get(0).message()).contains(message);
        assertThat(result.diagnostics().get(0).help()).contains(help);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            111/1N0/111                  | 111/1N01/111                 | 0
            111/1N1/101                  | "111/1N1/101/ 1"             | 0
            101/1N1/111                  | "  1/ 101/ 1N1/ 111"         | 1
            111/N01/111                  | "1/ 111/1N01/ 111"           | 1
            1111/1N01/1  1/1111          | 1111/1N01/1111/1111          | 0
            111/1N1/111//111             | 111/1N1/111/1/111            | 0
            "    111/\t1N1/ \t111"       | "    111/    1N1/    111"    | 0
            1 1 1 1/1 0 W 1/1 1 1 1      | 1111/10W1/1111               | 0
            1X11/1NX1/1111               | 1111/1NX1/1111               | 0
            1111/1SE1/1111               | 1111/1S01/1111               | 0
            1111/1\uD83D\uDE00N1/1111    | 1111/10N1/1111               | 0
            """)
    void lenientRecovers(String rows, String recovered, int border) {
        Result result = parse(Dialect.LENIENT, withMap(rows));

        assertThat(rowsOf(result.orElseThrow())).isEqualTo(recovered);
        assertThat(result.addedBorder()).isEqualTo(border);
        assertThat(result.toSceneCoordinate(1.5)).isEqualTo(1.5 + border);
        assertThat(result.toFileCoordinate(1.5 + border)).isEqualTo(1.5);
        assertThat(result.diagnostics()).isNotEmpty().allMatch(d -> d.severity() == Severity.WARNING);
        assertThat(result.strictestDialect()).contains(Dialect.LENIENT);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "111/1N1/111   ",
                "11111/1N101/11111",
                "1111111/1N00001/1011101/101 101/1011101/1000001/1111111",
                "111 111/1N1 101/1111111",
                "111   1/1N1  1/11111"
            })
    void oddButPortableMapsArePedantic(String rows) {
        assertThat(parse(Dialect.BONUS, withMap(rows)).strictestDialect()).contains(Dialect.PEDANTIC);
    }

    @Test
    void findsEveryErrorInOneRun() {
        String text = HEADER.replace("90,80", "900,80").replace("SO", "so") + "1011\n1N?1\n1W01\n1101\n";

        assertThat(rulesAndPositions(parse(Dialect.MANDATORY, text)))
                .containsExactly(
                        "unknown-identifier 2:1",
                        "color-range 5:3",
                        "open-map 7:2",
                        "map-character 8:3",
                        "duplicate-player 9:2",
                        "open-map 10:3");
    }

    @Test
    void aLongOpeningGivesOneErrorAndIsClosedCompletely() {
        String ring = "0".repeat(40) + "/" + "0N" + "0".repeat(38) + "/" + "0".repeat(40);
        Result result = parse(Dialect.LENIENT, withMap(ring));

        assertThat(result.diagnostics())
                .singleElement()
                .matches(d -> d.message().contains("(82 cells"));
        assertThat(rowsOf(result.orElseThrow()))
                .startsWith(" " + "1".repeat(40) + "/10")
                .endsWith("01/ " + "1".repeat(40));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "1/N/1 | open-map 8:1 | line 8, column 2",
                "\" 1/ N/ 1\" | open-map 8:2 | put a wall",
                "\" 1/10N1/ 11/ 1\" | open-map 8:3 | line 7, column 3",
                "111/1N1/101/1 | open-map 9:2 | line 10, column 2",
                "111/1N1/ 01/111 | open-map 9:2 | line 9, column 1"
            })
    void aThinMapIsOpenRatherThanSpaced(String rows, String problem, String help) {
        Result result = parse(Dialect.BONUS, withMap(rows));

        assertThat(rulesAndPositions(result)).containsExactly(problem);
        assertThat(result.diagnostics().get(0).help()).contains(help);
    }

    @Test
    void findsAnOpeningAtTheHeartOfASpiral() {
        String spiral = "111111111/1N0000001/111111101/100000101/101110101/101 00101/101111101/100000001/111111111";

        assertThat(rulesAndPositions(parse(Dialect.MANDATORY, withMap(spiral)))).containsExactly("open-map 12:5");
    }

    @Test
    void findsAnOpeningInALastRowWithNoNewline() {
        assertThat(rulesAndPositions(parse(Dialect.MANDATORY, HEADER + "111\n1N1\n101")))
                .containsExactly("open-map 9:2");
    }

    @Test
    void positionsReferToTheFileDespiteTabsAndSpacing() {
        assertThat(rulesAndPositions(parse(Dialect.LENIENT, withMap("    1111/\t1N00/    1111"))))
                .containsExactly("tab-in-map 8:1", "open-map 8:5");
        assertThat(parse(Dialect.LENIENT, withMap("    1111/\t1N00/    1111"))
                        .diagnostics()
                        .get(1)
                        .help())
                .endsWith("line 8, column 6");
        assertThat(rulesAndPositions(parse(Dialect.LENIENT, withMap("1 1 1/1 N 0/1 1 1"))))
                .containsExactly("spaced-rows 7:1", "open-map 8:5");
    }

    @Test
    void aTabErrorDoesNotHideADistantOpening() {
        assertThat(rulesAndPositions(parse(Dialect.MANDATORY, withMap("\t111/1N1/101/101/101"))))
                .containsExactly("tab-in-map 7:1", "open-map 11:2");
    }

    @Test
    void theHelpForSpacedRowsNamesTheDialectThatReadsThem() {
        Result result = parse(Dialect.MANDATORY, "R 640 480\nS a.xpm\n" + withMap("1 1 1 1/1 N 2 1/1 1 1 1"));

        assertThat(result.diagnostics()).hasSize(4).allMatch(d -> d.help().matches(".*(bonus|lenient) dialect.*"));
    }

    @Test
    void eachIslandIsReportedAtItsFirstCell() {
        assertThat(rulesAndPositions(parse(Dialect.PEDANTIC, withMap("111 1 1/1N1 1 1/111 111/1/  11"))))
                .containsExactly("map-islands 7:5", "map-islands 11:3");
    }

    @Test
    void spritesNeedTheirTextureOnce() {
        Result result = parse(Dialect.LENIENT, withMap("11111/1N221/11111"));

        assertThat(rulesAndPositions(result)).containsExactly("missing-identifier 8:3");
        assertThat(result.orElseThrow().texturePath(Surface.SPRITE)).contains("built-in/sprite.xpm");
    }

    @Test
    void spacedRowsMayBeIndentedAndStartAtAnyOffset() {
        assertThat(rulesAndPositions(parse(Dialect.LENIENT, withMap(" 1 1 1 / 1 N 0/ 1 1 1"))))
                .containsExactly("spaced-rows 7:2", "open-map 8:6");
    }

    @Test
    void aChequeredOpeningGivesOneError() {
        Result result =
                parse(Dialect.BONUS, withMap(("0 ".repeat(20) + "/" + " 0".repeat(20) + "/").repeat(20) + "N1"));

        assertThat(result.diagnostics())
                .singleElement()
                .matches(d -> d.message().contains("(801 cells"));
    }

    @Test
    void aDoorIsFramedEitherWay() {
        assertThat(rulesAndPositions(parse(Dialect.BONUS, "DO d.xpm\n" + withMap("11111/1ND01/1D101/100D1/11111"))))
                .containsExactly("door-frame 11:4");
    }
}
