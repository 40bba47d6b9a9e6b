package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.cub3d.format.Samples.decode;

import java.io.IOException;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The text image formats: XPM, XPM2 and XPM42. */
class XpmTest {
    private static final int RED = 0xFFFF0000;
    private static final int BLUE = 0xFF0000FF;

    /** Builds an XPM file from its strings, which are separated by semicolons. Each goes on a line of its own. */
    private static String xpm(String strings) {
        return "\"" + strings.replace(";", "\",\n\"") + "\"};\n";
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            c #12aB56                         | FF12AB56
            c #F80                            | FFF08000
            c #123456789                      | FF124578
            c #1122334455FF                   | FF113355
            c None                            | 0
            c #none                           | 0
            c green                           | FF00FF00
            c gray                            | FFBEBEBE
            c gray50                          | FF7F7F7F
            c Light Slate GRAY                | FF778899
            c lightslategray                  | FF778899
            s edge m white c dark red g black | FF8B0000
            m white g4 red g blue             | FF0000FF
            s c m white                       | FFFFFFFF
            m #000001                         | FF000001
            c\t#000002                        | FF000002
            """)
    void readsColorsAsX11Does(String color, String argb) throws IOException {
        assertThat(decode(xpm("1 1 1 1;. " + color + ";.")).texel(0, 0)).isEqualTo(Integer.parseUnsignedInt(argb, 16));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void commentsAreSkippedBetweenStringsButNotInsideThem(String lineEnd) throws IOException {
        String file = """
                /* XPM */ /** "not data" **/
                static char * a [] = { // "nor this"
                "4 2 3 1 0 0 XPMEXT" /*/ " */
                "/\tc red",
                "* c blue",
                "\\ c None",
                "/*//", "*/*\\",
                "XPMEXT note", "XPMENDEXT" };
                """;

        assertThat(decode(file.replace("\n", lineEnd)))
                .isEqualTo(Texture.of(4, 2, new int[] {RED, BLUE, RED, RED, BLUE, RED, BLUE, 0}));
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 7, 8, 20})
    void keysMayHaveAnyLengthAndContainSpaces(int length) throws IOException {
        String blank = " ".repeat(length);
        String first = "\u00E9" + blank.substring(1);
        String last = blank.substring(1) + "\u00E9";
        String colors = blank + " c None;" + first + " c red;" + last + " c blue;";

        assertThat(decode(xpm("3 1 3 " + length + ";" + colors + last + blank + first + "x")))
                .isEqualTo(Texture.of(3, 1, new int[] {BLUE, 0, RED}));
        assertThatIOException().isThrownBy(() -> decode(xpm("1 1 3 " + length + ";" + colors + "?".repeat(length))));
    }

    @ParameterizedTest
    @ValueSource(ints = {4, 9})
    void readsTensOfThousandsOfColors(int keyLength) throws IOException {
        int[] expected = new int[200 * 200];
        StringBuilder colors = new StringBuilder();
        StringBuilder rows = new StringBuilder();
        for (int i = 0; i < expected.length; i++) {
            String key = String.format(Locale.ROOT, "%" + keyLength + "x", i);
            expected[i] = 0xFF000000 | i * 401;
            colors.append(String.format(Locale.ROOT, ";%s c #%06X", key, i * 401));
            rows.append(i % 200 == 0 ? ";" : "").append(key);
        }

        assertThat(decode(xpm("200 200 40000 " + keyLength + colors + rows))).isEqualTo(Texture.of(200, 200, expected));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            1 1 1                     | line 1: expected the header
            1 x 1 1                   | line 1: expected the header
            0 1 1 1                   | its width or height is zero
            1 1 0 1                   | line 1: the header says that there are no colours
            1 1 1 0                   | line 1: the header says that there are no colours
            4097 1 1 1                | it is 4097x1 pixels
            1 99999999999 1 1         | its header has a number with more than 9 digits
            4096 4096 1 1;. c red;.   | line 1: the header declares 4096x4096 pixels
            1 1 999999999 9;. c red;. | line 1: the header declares
            1 1 2 1;. c red           | line 2: the file ends after 1 of 2 colours
            1 2 1 1;. c red;.         | line 3: the file ends after 1 of 2 rows
            2 1 1 1;. c red;.         | line 3: this row has 1 of 2 pixels
            2 1 1 2;.. c red;...      | line 3: this row has 1 of 2 pixels
            2 1 1 1;. c red;.x        | line 3: pixel 2 of this row is not in the colour table
            1 1 1 1;. c blurple;.     | line 2: 'blurple' is not an X11 colour
            1 1 1 1;. c #12345G;.     | line 2: '#12345G' is not an X11 colour
            1 1 1 1;. c #12345;.      | line 2: '#12345' is not an X11 colour
            1 1 1 1;. s name;.        | line 2: expected a colour
            1 1 1 1;;.                | line 2: expected a colour
            1 1 1 1;. c "red;.        | line 2: expected a colour
            """)
    void saysWhatIsWrongAndWhere(String strings, String message) {
        assertThatIOException().isThrownBy(() -> decode(xpm(strings))).withMessageStartingWith(message);
        assertThatIOException()
                .isThrownBy(() -> decode(xpm(strings).replace("\n", "\r\n")))
                .withMessageStartingWith(message);
    }

    @Test
    void refusesWhatIsNotXpm() {
        assertThatIOException()
                .isThrownBy(() -> decode(Samples.RED_XPM.getBytes(UTF_16)))
                .withMessageContaining("UTF-16");
        assertThatIOException().isThrownBy(() -> decode("")).withMessage("the file is empty");
        assertThatIOException().isThrownBy(() -> decode("hello /* ")).withMessageContaining("no quoted strings");
        assertThatIOException()
                .isThrownBy(() -> decode("\n\"1 1 1 1\n\""))
                .withMessage("line 2: this string has no closing quote");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void readsXpm42(String lineEnd) throws IOException {
        String file = "!XPM42\n2 2 3 2 c\n   #FF0000FF\n.  #0000FF80\n . #12345600\n  . \n .  ".replace("\n", lineEnd);

        assertThat(decode(file)).isEqualTo(Texture.of(2, 2, new int[] {RED, 0x800000FF, 0, RED}));
    }

    @Test
    void xpm42ModeMIsGrayscale() throws IOException {
        assertThat(decode("!XPM42\n1 1 1 1 m\n. #FF8040C0\n.\n").texel(0, 0)).isEqualTo(0xC09E9E9E);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            !XPM42 x;1 1 1 1 c;. #000000FF;. | line 1: expected !XPM42
            !XPM42                           | line 1: expected the header
            !XPM42;1 1 1 1 x;. #000000FF;.   | line 2: expected the header
            !XPM42;1 1 1 1 c;. #000000;.     | line 3: expected a colour
            !XPM42;1 1 1 1 c;. #00000GFF;.   | line 3: expected a colour
            !XPM42;1 2 1 1 c;. #000000FF;.   | line 4: the file ends after 1 of 2 rows
            """)
    void saysWhatIsWrongWithXpm42(String lines, String message) {
        assertThatIOException()
                .isThrownBy(() -> decode(lines.replace(';', '\n')))
                .withMessageStartingWith(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n"})
    void inXpm2AnExclamationMarkStartsACommentOnlyBeforeTheHeader(String lineEnd) throws IOException {
        String file = "! XPM2\n! a wall\n\n2 1 2 1\n! c red\n. c blue\n!.\n".replace("\n", lineEnd);

        assertThat(decode(file)).isEqualTo(Texture.of(2, 1, new int[] {RED, BLUE}));
        assertThatIOException()
                .isThrownBy(() -> decode("! XPM2" + lineEnd + "! a wall" + lineEnd))
                .withMessageContaining("not XPM");
        assertThatIOException()
                .isThrownBy(() -> decode(file.replace("2 1 2", "2 2 2")))
                .withMessageEndingWith("ends after 1 of 2 rows");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/* XPM */ \"3 2 2 2\", \".. c #000000\", // a\n\"xx c red\", \"..xx..\", \"xx..xx\"",
                "!XPM42\r\n2 1 1 1 c\r\n. #000000FF\r\n.."
            })
    void aFileThatIsCutAnywhereThrowsAnIOException(String file) throws IOException {
        assertThat(decode(file).texel(0, 0)).isEqualTo(0xFF000000);
        for (int length = 0; length < file.length(); length++) {
            String cut = file.substring(0, length);
            assertThatIOException().as(cut).isThrownBy(() -> decode(cut));
        }
    }

    /** A tilde stands for a line break. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "9 9 1 2" "ab c red"              | too short to hold them
            "1 1 9 3" "abc c red" "abd c red" | too short to hold them
            "1 1 1 1" ". s #FF0000" "."       | expected a colour
            "1 1 1 1" ". c_#FF0000" "."       | expected a colour
            "1 1 1 1" ". c FFF0000" "."       | 'FFF0000' is not an X11 colour
            !XPM42~1 1 1 1~. #000000FF~.      | expected the header
            """)
    void aFileThatIsNearlyValidIsRefused(String file, String message) {
        assertThatIOException()
                .isThrownBy(() -> decode(file.replace('~', '\n')))
                .withMessageContaining(message);
    }
}
