package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PatchTest {
    private static String diff(String name, String text) {
        return Samples.TEXT.fixText(name, text, Fixes.ALL).diff();
    }

    /** Returns the hunk headers of a patch that fixes two typos, which have some comment lines between them. */
    private static List<String> hunkHeaders(int linesBetween) {
        String text = "// 1\n// 2\n// 3\n// 4\nno wall.xpm\n" + "//\n".repeat(linesBetween) + "so wall.xpm\n"
                + "WE wall.xpm\nEA wall.xpm\n" + Samples.COLORS + Samples.MAP;
        return diff("a.cub", text).lines().filter(line -> line.startsWith("@@")).toList();
    }

    @Test
    void changesShareAHunkWhileTheirContextsTouch() {
        assertThat(hunkHeaders(6)).containsExactly("@@ -2,14 +2,14 @@");
        assertThat(hunkHeaders(7)).containsExactly("@@ -2,7 +2,7 @@", "@@ -10,7 +10,7 @@");
    }

    @Test
    void addedAndRemovedLinesAreWrittenAsGitWritesThem() {
        assertThat(diff("a.cub", Samples.WALLS + "F 1,2,3\n111\n1N1\n\n101")).isEqualTo("""
                --- a/a.cub
                +++ b/a.cub
                @@ -3,7 +3,7 @@
                 WE wall.xpm
                 EA wall.xpm
                 F 1,2,3
                +C 30,40,90
                 111
                 1N1
                -
                -101
                \\ No newline at end of file
                +111
                \\ No newline at end of file
                """);
        assertThat(diff("a.cub", Samples.HEADER + "111\n1N1\t\n111"))
                .endsWith("+1N1\n 111\n\\ No newline at end of file\n");
        assertThat(diff("a.cub", Samples.HEADER + Samples.MAP)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            ignoreLeadingAndTrailingWhitespace = false,
            value = {"my map.cub|a/my map.cub\t", "\u00E9 ~\"\\\177.cub|\"a/\\303\\251 ~\\042\\134\\177.cub\""})
    void aFileNameIsQuotedAsGitExpects(String name, String written) {
        assertThat(diff(name, Samples.withMap("111/1N0/111"))).startsWith("--- " + written + "\n");
    }
}
