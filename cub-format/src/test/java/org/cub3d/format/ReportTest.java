package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.format.Samples.HEADER;
import static org.cub3d.format.Samples.MAP;
import static org.cub3d.format.Samples.parse;
import static org.cub3d.format.Samples.withMap;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The layout of the text report. */
class ReportTest {
    /** Hides the wording of the first diagnostic, so that a test of the layout does not depend on it. */
    private static String withPlaceholders(String report, Result result) {
        Diagnostic first = result.diagnostics().get(0);
        return report.replace(first.message(), "MESSAGE").replace(first.help(), "HELP");
    }

    @Test
    void showsAMapErrorWithTheRowsAboveAndBelow() {
        Result result = parse(Dialect.BONUS, withMap("1111111/1000001/10N0001/1111 11"));

        assertThat(withPlaceholders(Report.plain(result.diagnostics().get(0)), result))
                .isEqualTo("""
                a.cub:9:5: error[open-map]: MESSAGE
                 8 | 1000001
                 9 | 10N0001
                   |     ^
                10 | 1111 11
                   = help: HELP
                """);
    }

    @Test
    void showsBothLinesOfADuplicate() {
        Result result = parse(Dialect.LENIENT, HEADER + "\tSO x.xpm\n" + MAP);

        assertThat(result.diagnostics().get(0).relatedPosition()).contains(new Position(2, 1));
        assertThat(withPlaceholders(result.toString(), result)).isEqualTo("""
                a.cub:7:2: warning[duplicate-identifier]: MESSAGE
                7 | →SO x.xpm
                  |  ^^
                  = note: the first is at line 2, column 1
                2 | SO wall.xpm
                  | --
                  = help: HELP

                a.cub: valid (strictest dialect: lenient)
                """);
    }

    @Test
    void showsNoSourceForAProblemWithTheWholeFile() {
        Result result = parse(Dialect.BONUS, " \n");

        assertThat(withPlaceholders(Report.plain(result), result)).isEqualTo("""
                a.cub:1:1: error[empty-file]: MESSAGE
                 = help: HELP

                """);
    }

    @Test
    void underlinesEveryCellOfAProblem() {
        assertThat(Report.plain(parse(Dialect.BONUS, withMap("10001/1N001/11111"))))
                .contains("7 | 10001\n  |  ^^^\n8 |");
        assertThat(Report.plain(parse(Dialect.BONUS, withMap("1 1 1/1 N 1/1 1 1"))))
                .contains("  | ^^^^^\n");
    }

    @Test
    void showsOnlyPartOfAVeryLongLine() {
        String walls = "1".repeat(5000);
        String row = "1N" + "0".repeat(2998) + "?" + "0".repeat(1998) + "1";

        assertThat(Report.plain(parse(Dialect.BONUS, withMap(walls + "/" + row + "/" + walls)))
                        .lines())
                .contains(
                        "7 | ..." + "1".repeat(100) + "...",
                        "8 | ..." + "0".repeat(50) + "?" + "0".repeat(49) + "...",
                        "  | " + " ".repeat(53) + "^");
    }

    @Test
    void anExcerptCountsCodePointsAndLeavesOutBlankLines() {
        String emoji = "\uD83D\uDE00";
        Result result = parse(Dialect.LENIENT, HEADER + "\n1" + emoji.repeat(200) + "?N1\n");

        assertThat(Report.plain(result.diagnostics().get(1)).lines())
                .containsSequence("8 | ..." + emoji.repeat(50) + "?N1", "  | " + " ".repeat(103) + "^")
                .noneMatch(line -> line.startsWith("7 |"));
    }

    @Test
    void shortensAVeryLongWord() {
        Result result = parse(Dialect.BONUS, "x".repeat(9000) + "z\n" + HEADER + MAP);

        assertThat(result.diagnostics().get(0).message())
                .contains("'" + "x".repeat(50) + "..." + "x".repeat(49) + "z'");
        assertThat(Report.plain(result)).contains("| " + "^".repeat(100) + "\n");
    }

    @Test
    void replacesEveryControlCharacter() {
        String report = Report.plain(Samples.TEXT.parse("\033]0;x\007.cub", "\033[2J\u009B\u202E x\n" + HEADER + MAP));

        assertThat(report).doesNotContain("\033", "\007", "\u009B", "\u202E");
        assertThat(report).startsWith("<U+001B>]0;x<U+0007>.cub:1:1:").contains("1 | \uFFFD[2J\uFFFD\uFFFD x");
    }

    @Test
    void theColoredReportIsThePlainOneWithAnsiCodes() {
        Result result = parse(Dialect.BONUS, withMap("1111/1NS0/1111"));

        assertThat(Report.colored(result)).contains("\033[1;31merror[open-map]\033[0m");
        assertThat(Report.colored(result).replaceAll("\033\\[[0-9;]*m", "")).isEqualTo(Report.plain(result));
    }

    @Test
    void keepsAHundredDiagnosticsPreferringErrorsAndCountsTheRest() {
        Result result = parse(Dialect.LENIENT, "junk\n".repeat(150) + withMap("111/101/111"));

        assertThat(result.diagnostics()).hasSize(100).anyMatch(d -> d.rule() == Rule.MISSING_PLAYER);
        assertThat(result.omittedCount()).isEqualTo(51);
        assertThat(Report.plain(result)).endsWith("a.cub: 51 more not shown\n");
    }

    @Test
    void diagnosticsAreComparedByValue() {
        Diagnostic open =
                parse(Dialect.BONUS, withMap("111/1N0/111")).diagnostics().get(0);
        Diagnostic again =
                parse(Dialect.BONUS, withMap("111/1N0/111")).diagnostics().get(0);

        assertThat(open).isEqualTo(again).hasSameHashCodeAs(again);
        assertThat(open)
                .isNotEqualTo(parse(Dialect.LENIENT, withMap("111/1N0/111"))
                        .diagnostics()
                        .get(0));
        assertThat(open).hasToString("a.cub:8:3: error[open-map]: " + open.message());
    }

    @ParameterizedTest
    @CsvSource({".cub, is only .cub", "a.CUB, does not end in .cub", ".cub.txt, does not end in .cub"})
    void aBadFileNameIsReportedWithTheReason(String name, String reason, @TempDir Path root) throws IOException {
        Path file = Files.writeString(root.resolve(name), Samples.HEADER + Samples.MAP);

        assertThat(Samples.TEXT.read(file).diagnostics().get(0).message()).contains(reason);
    }

    @Test
    void aReplacementCharacterIsMarkedEvenAtTheStartOfTheFile() {
        Diagnostic diagnostic =
                Samples.TEXT.parse("a", "\uFFFDO a.xpm\n").diagnostics().get(0);

        assertThat(diagnostic.rule()).isEqualTo(Rule.FILE_UNREADABLE);
        assertThat(diagnostic.endPosition().map(Position::column)).contains(2);
    }

    @ParameterizedTest
    @ValueSource(ints = {95, 100, 150, 400})
    void theMarkIsUnderItsCharacterInALongLineWithWideCharacters(int before) {
        String row = "1".repeat(before) + "?" + "\u4E2D".repeat(60);
        String[] lines = Report.plain(Samples.TEXT
                        .parse("a", Samples.HEADER + Samples.MAP + row)
                        .diagnostics()
                        .get(0))
                .split("\n", -1);

        assertThat(lines[3].indexOf('^'))
                .isEqualTo(lines[2].indexOf('?'))
                .isPositive()
                .isEqualTo(lines[3].lastIndexOf('^'));
    }
}
