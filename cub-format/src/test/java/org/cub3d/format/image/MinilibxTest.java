package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MinilibxTest {
    /** The table's lines are separated by slashes. */
    private static String troubleWith(int keyLength, String table, String row) throws ImageException {
        String header = row.length() / keyLength + " 1 " + table.split("/", -1).length + " " + keyLength;
        String file = "\"" + String.join("\",\n\"", header, table.replace("/", "\",\n\""), row) + "\"";
        return ImageFormat.XPM.decode(file.getBytes(ISO_8859_1)).minilibxTrouble;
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
    void itReadsPlainColours(String color) throws ImageException {
        assertThat(troubleWith(1, ". " + color, ".")).isNull();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "c #F80",
                "c #FFFF80800000",
                "c #None",
                "c aqua",
                "c None s bg",
                "c Snow 1",
                "c red m white",
                "c dark slate blue",
                "c light goldenrod"
            })
    void itMisreadsOthersWhichMattersOnlyIfAPixelHasOne(String color) throws ImageException {
        assertThat(troubleWith(1, "o c #010203/. " + color, "oo.."))
                .isEqualTo("it misreads the colour '" + color + "'");
        assertThat(troubleWith(1, "o c #010203/. " + color, "oo")).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "1, . g white, ., the colour 'g white' has no c key",
        "1, \u00E9 c red, \u00E9, a pixel's key is not ASCII",
        "2, \u00E9a c red, \u00E9a, a pixel's key is not ASCII",
        "3, aaa c red/aaa c blue, aaa, a pixel's key is defined twice",
        "5, abcde c red/xbcde c blue, abcde, it tells pixels apart"
    })
    void itRefusesSomeTables(int keyLength, String table, String row, String trouble) throws ImageException {
        assertThat(troubleWith(keyLength, table, row)).startsWith(trouble);
    }

    @ParameterizedTest
    @CsvSource({
        "2, aa c red/aa c blue, aa",
        "3, \u00E9aa c red, \u00E9aa",
        "4, abcd c red/abcd c red, abcd",
        "5, abcde c red/axcde c blue/abcdx c red/abced c red, abcde"
    })
    void itAcceptsTheirNeighbours(int keyLength, String table, String row) throws ImageException {
        assertThat(troubleWith(keyLength, table, row)).isNull();
    }

    @Test
    void oneMisreadPixelIsEnough() throws ImageException {
        assertThat(troubleWith(1, "o c #010203/. c #F80", "o.o")).startsWith("it misreads");
    }
}
