package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinilibxTest {
    /** Decodes an XPM of one row, and returns MiniLibX's problem with it. Slashes separate the colour table's lines. */
    private static String problemWith(int keyLength, String table, String row) throws ImageException {
        String header = row.length() / keyLength + " 1 " + table.split("/", -1).length + " " + keyLength;
        String file = "\"" + String.join("\",\n\"", header, table.replace("/", "\",\n\""), row) + "\"";
        return ImageFormat.XPM.decode(file.getBytes(ISO_8859_1)).minilibxProblem;
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c #FF8000",
                "s bg c None",
                "c   #ff8800 m white",
                "c DarkRed",
                "c #000",
                "m white c Red",
                "c light blue",
                "c light sky blue",
                "c light blue m white",
                "c black m white"
            })
    void commonColorsAreReadCorrectly(String color) throws ImageException {
        assertThat(problemWith(1, ". " + color, ".")).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c #F80",
                "c #FFFF80800000",
                "c #FFFFFFFFFFFF",
                "c #None",
                "c aqua",
                "c None s bg",
                "c Snow 1",
                "c red m white",
                "c dark slate blue",
                "c light goldenrod"
            })
    void aMisreadColorMattersOnlyIfAPixelUsesIt(String color) throws ImageException {
        assertThat(problemWith(1, "o c #010203/. " + color, "oo.."))
                .isEqualTo("it misreads the colour '" + color + "'");
        assertThat(problemWith(1, "o c #010203/. " + color, "oo")).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "1, axc #112233, a, the colour 'xc #112233' has no 'c' value",
        "1, . g white, ., the colour 'g white' has no 'c' value",
        "1, \u00E9 c red, \u00E9, a pixel key is not ASCII",
        "2, \u00E9a c red, \u00E9a, a pixel key is not ASCII",
        "3, aaa c red/aaa c blue, aaa, a pixel key is defined twice",
        "5, abcde c red/xbcde c blue, abcde, two pixel keys end in the same four characters"
    })
    void someColorTablesAreUnusable(int keyLength, String table, String row, String problem) throws ImageException {
        assertThat(problemWith(keyLength, table, row)).startsWith(problem);
    }

    @ParameterizedTest
    @CsvSource({
        "2, aa c red/aa c blue, aa",
        "3, \u00E9aa c red, \u00E9aa",
        "4, abcd c red/abcd c red, abcd",
        "5, abcde c red/axcde c blue/abcdx c red/abced c red, abcde"
    })
    void similarColorTablesAreUsable(int keyLength, String table, String row) throws ImageException {
        assertThat(problemWith(keyLength, table, row)).isNull();
    }

    @Test
    void oneMisreadPixelIsEnough() throws ImageException {
        assertThat(problemWith(1, "o c #010203/. c #F80", "o.o")).startsWith("it misreads");
    }

    @ParameterizedTest
    @CsvSource({"// plain, false", "// a \"pair\", false", "// see /* here, true", "// 5\" wide, true"})
    void aLineCommentCanMisleadIt(String comment, boolean isMisread) throws ImageException {
        String file = comment + "\n\"1 1 1 1\",\n\". c red\",\n/* the \"pixels\" */\n\".\"";

        assertThat(ImageFormat.XPM.decode(file.getBytes(ISO_8859_1)).minilibxProblem != null)
                .isEqualTo(isMisread);
    }
}
