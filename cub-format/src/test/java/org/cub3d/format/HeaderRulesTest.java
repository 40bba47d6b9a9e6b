package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.parse;
import static org.cub3d.format.Samples.rulesAndPositions;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HeaderRulesTest {
    /** The sample file with a new first line, in place of the one for an identifier. */
    private static String replacing(String identifier, String line) {
        return line + "\n" + HEADER.replaceFirst("(?m)^" + identifier + " .*\n", "") + MAP;
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            NO | no a.xpm        | unknown-identifier 1:1   | 'no' is not an identifier     | write NO, then a space, as in 'NO textures/north.xpm'
            NO | NO./a.xpm       | unknown-identifier 1:1   | 'NO./a.xpm' is not            | write NO,
            NO | ON a.xpm        | unknown-identifier 1:1   | 'ON' is not                   | write NO,
            NO | NO\u00A0a.xpm   | unknown-identifier 1:1   | 'NO<U+00A0>a.xpm'             | write NO,
            WE | West a.xpm      | unknown-identifier 1:1   | 'West' is not                 | write WE,
            C  | C1,2,3          | unknown-identifier 1:1   | 'C1,2,3' is not               | write C,
            -  | // note         | unknown-identifier 1:1   | '//' is not                   | no comments
            -  | 42 cub3d map    | unknown-identifier 1:1   | '42' is not                   | delete the line
            -  | 1,2,3           | unknown-identifier 1:1   | '1,2,3' is not                | delete the line
            -  | # 111           | unknown-identifier 1:1   | '#' is not                    | no comments
            -  | "  XY a.xpm"    | unknown-identifier 1:3   | 'XY' is not                   | only NO, SO
            -  | f 1,2,3         | unknown-identifier 1:1   | 'f' is not                    | delete the line
            -  | DOOR a.xpm      | unknown-identifier 1:1   | (the door texture) is an ext  | bonus dialect
            -  | S a.xpm         | unknown-identifier 1:1   | (the sprite texture) is an ex | bonus dialect
            -  | R 1 1           | unknown-identifier 1:1   | (the window size) is an ext   | bonus dialect
            -  | EA a.xpm        | duplicate-identifier 5:1 | east texture is given twice   | delete one
            SO | ""              | missing-identifier       | SO (the south texture) is mis | 'SO textures/south.xpm'
            WE | WE              | missing-value 1:1        | the west texture is not given | 'WE textures/west.xpm'
            F  | "F  "           | missing-value 1:1        | the floor colour is not given | 'F 90,80,70'
            NO | NO a.xpm  b.xpm | extra-value 1:11         | more after the path           | bonus dialect
            F  | F floor.xpm     | color-format 1:3         | is an extension               | bonus dialect
            F  | F 1,2           | color-format 1:3         | '1,2' is not three integers   | as in 'F 90,80,70'
            F  | F 1,2,3,4       | color-format 1:3         | not three integers            | as in 'F 90,80,70'
            F  | F 1,2,3 a.b     | color-format 1:3         | not three integers            | write 'F 1,2,3'
            F  | F 1,2,3,        | color-format 1:3         | not three integers            | write 'F 1,2,3'
            F  | F 1 2 3         | color-format 1:3         | not three integers            | write 'F 1,2,3'
            F  | F +1,2,3        | color-format 1:3         | not three integers            | write 'F 1,2,3'
            C  | C #FF8001       | color-format 1:3         | not three integers            | write 'C 255,128,1'
            F  | F 1.5,2,3       | color-format 1:3         | not three integers            | from 0 to 255
            F  | F \u0661,2,3    | color-format 1:3         | not three integers            | from 0 to 255
            F  | F -1,2,3        | color-range 1:3          | red is negative               | from 0 to 255
            F  | F 1,256,3       | color-range 1:5          | green is over 255             | from 0 to 255
            F  | F 1,2,4294967296| color-range 1:7          | blue is over 255              | from 0 to 255
            """)
    void oneCauseGivesOneDiagnostic(String identifier, String line, String problem, String message, String help) {
        Result result = parse(Dialect.MANDATORY, replacing(identifier, line));

        assertThat(rulesAndPositions(result)).containsExactly(problem);
        assertThat(result.diagnostics().get(0).message()).contains(message);
        assertThat(result.diagnostics().get(0).help()).contains(help);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            F 255,000,0001 | 0xFF0001
            F 1 , 2 ,3     | 0x010203
            F (1; 2; 3)    | 0x010203
            F 0x0A0B0C     | 0x0A0B0C
            F -9,300,7     | 0x00FF07
            f 4,5,6        | 0x040506
            F red          | 0x707070
            F              | 0x707070
            """)
    void lenientReadsAColorWhoseMeaningIsClear(String line, int rgb) {
        Scene scene = parse(Dialect.LENIENT, replacing("F", line)).orElseThrow();

        assertThat(scene.floorColor()).isEqualTo(rgb);
        assertThat(scene.ceilingColor()).isEqualTo(0x1E285A);
    }

    @Test
    void aValueOnTheNextLineGivesOneError() {
        assertThat(rulesAndPositions(parse(Dialect.BONUS, replacing("F", "F\n1,2,3"))))
                .containsExactly("missing-value 1:1");
        assertThat(rulesAndPositions(parse(Dialect.BONUS, replacing("F", "F\n\n1,2,3"))))
                .containsExactly("missing-value 1:1", "unknown-identifier 3:1");
    }

    @Test
    void anExtensionInLowerCaseIsReadOnlyWhereTheDialectHasIt() {
        String text = replacing("-", "door d.xpm");

        assertThat(parse(Dialect.LENIENT, text).orElseThrow().texturePath(Surface.DOOR))
                .contains("d.xpm");
        assertThat(parse(Dialect.MANDATORY, text).diagnostics().get(0).help()).startsWith("delete the line");
    }

    @Test
    void aColorCanBeWrongInTwoWays() {
        assertThat(rulesAndPositions(parse(Dialect.BONUS, replacing("F", "F 1 2 300"))))
                .containsExactly("color-format 1:3", "color-range 1:7");
    }

    @Test
    void aGuessNeverDisplacesTheRealIdentifier() {
        assertThat(parse(Dialect.LENIENT, "f 1,1,1\n" + HEADER + "F 2,2,2\n" + MAP)
                        .orElseThrow()
                        .floorColor())
                .isEqualTo(0x5A5046);
    }

    @Test
    void aSkippedLineLeavesItsIdentifierMissing() {
        Result result = parse(Dialect.LENIENT, replacing("NO", "XY a.xpm"));
        assertThat(rulesAndPositions(result)).containsExactly("missing-identifier", "unknown-identifier 1:1");
        assertThat(result.orElseThrow().texturePath(Surface.NORTH)).contains("built-in/north.xpm");
    }

    @Test
    void bonusReadsTheExtensions() {
        Scene scene = parse(Dialect.BONUS, """
                R 0640 99999999999
                NO my wall.xpm
                SO s.xpm
                WE w.xpm
                EA e.xpm
                D d.xpm
                S 1.png
                F art/floor
                C sky.png
                111111
                1ED201
                111111
                """).orElseThrow();

        assertThat(scene.preferredSize()).contains(new Size(640, Integer.MAX_VALUE));
        assertThat(Surface.values())
                .extracting(surface -> scene.texturePath(surface).orElseThrow())
                .containsExactly("my wall.xpm", "s.xpm", "w.xpm", "e.xpm", "art/floor", "sky.png", "d.xpm", "1.png");
        assertThat(scene.cell(2, 1)).isEqualTo(Cell.DOOR);
        assertThat(scene.cell(3, 1)).isEqualTo(Cell.SPRITE);
        assertThat(scene.spawn()).isEqualTo(new Spawn(1, 1, Direction.EAST));
    }

    @ParameterizedTest
    @ValueSource(strings = {"R 0 480", "R 640 00", "R -1 1", "R 1 2 3", "R 640x480"})
    void aSizeIsTwoPositiveIntegers(String line) {
        assertThat(rulesAndPositions(parse(Dialect.BONUS, replacing("-", line))))
                .containsExactly("size-format 1:3");
    }

    @Test
    void identifiersAfterTheMapGiveOneError() {
        Result result = parse(Dialect.MANDATORY, "\n" + MAP + "\n" + HEADER);

        assertThat(rulesAndPositions(result)).containsExactly("map-not-last 6:1");
        assertThat(result.diagnostics().get(0).message()).startsWith("this identifier and 5 more come after");
        assertThat(result.diagnostics().get(0).help()).endsWith("line 2");
    }
}
