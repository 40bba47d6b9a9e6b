package org.cub3d.tools.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.process.FakeRuns.ACCEPTS;
import static org.cub3d.tools.process.FakeRuns.exits;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;
import org.cub3d.format.Rule;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.output.JsonLine;
import org.cub3d.tools.process.ExitStatus;
import org.cub3d.tools.process.FakeRuns;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.CaseDefinition;
import org.cub3d.tools.suite.SuiteCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the wording of the reports, with made-up results. */
class SummaryTest {
    /** Returns a result for a case that breaks a rule, or for a valid case if the rule is null. */
    private static CaseResult result(Rule rule, RunResult run) {
        String name = rule == null ? "plain" : rule.code();
        Expectation expectation = rule == null ? Expectation.VALID : Expectation.INVALID;
        CaseDefinition definition = CaseDefinition.unclassified(name, "111\n");
        String file = name + ".cub";
        return new CaseResult(new SuiteCase(definition, expectation, rule, "why", file, List.of(file)), run);
    }

    private static SuiteResult suite(CaseResult... results) {
        return new SuiteResult(List.of(results), 5, "run", Path.of("kept"), Duration.ofMillis(1500));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            COLOR_RANGE     | 139  | ``                             | Crashes with SIGSEGV on a bad colour
            TEXTURE_MISSING | 129  | ``                             | Crashes with signal 1 on a bad texture
            SPACED_ROWS     | 159  | ``                             | Crashes with signal 31 on a bad map
            MISSING_VALUE   | -256 | ``                             | Crashes with status -256 on a bad header
                            | 139  | ``                             | Crashes with SIGSEGV on a valid or disputed file
            OPEN_MAP        | 134  | Error                          | Crashes with SIGABRT after printing Error
            OPEN_MAP        | -255 | ``                             | Refuses without printing a line that starts with Error
            TAB_IN_MAP      | 0    | ``                             | Accepts a file that breaks the rule map-character
            COLOR_RANGE     | 0    | ``                             | Accepts a file that breaks the rule color-range
                            | 1    | ``                             | Refuses a valid map
                            | 1    | Error plain.cub:12: no ./a.xpm | Refuses a valid map, saying 'FILE:N: no FILE'
            """)
    void aCauseLeavesOutWhatDiffersBetweenCases(Rule rule, int exitCode, String output, String cause) {
        assertThat(FailureCause.of(result(rule, exits(exitCode, output)))).isEqualTo(cause);
    }

    @Test
    void aMemoryErrorIsReportedWithItsExitCode() {
        RunResult leak =
                RunResult.of(ExitStatus.of(42), List.of(FakeRuns.scanned("")), OptionalInt.of(42), Duration.ZERO);

        assertThat(FailureCause.of(result(Rule.OPEN_MAP, leak))).isEqualTo("Leaks or misuses memory (exit code 42)");
    }

    @Test
    void theLargestGroupComesFirstAndStartsWithItsShrunkCases() {
        CaseResult hanging = result(Rule.SPACED_ROWS, FakeRuns.of(ExitStatus.TIMED_OUT, "Error", Duration.ZERO));
        SuiteResult suite = suite(
                result(null, ACCEPTS),
                result(Rule.EMPTY_FILE, exits(3, "")),
                result(Rule.OPEN_MAP, ACCEPTS),
                hanging.shrunkTo(hanging));

        assertThat(TextSummary.of(suite)).isEqualTo("""
                Accepts a file that breaks the rule open-map (2 cases)
                  spaced-rows
                    expected: print Error and exit
                    because:  why
                    got:      still running at the time limit, although it printed Error
                            > Error
                            | 111
                    repeat:   run spaced-rows.cub
                  open-map
                    expected: print Error and exit
                    because:  why
                    got:      exit code 0
                    repeat:   run open-map.cub

                Refuses without printing a line that starts with Error (1 case)
                  empty-file
                    expected: print Error and exit
                    because:  why
                    got:      exit code 3
                    repeat:   run empty-file.cub

                The files are kept in kept
                4 cases: 1 passed, 3 failed, from 2 causes
                """);
        assertThat(JsonLine.of(JsonSummary.of(suite)).replace('"', '`'))
                .startsWith("{`passed`:1,`failed`:3,`notRun`:5,`timeout`:1.5,`folder`:`kept`,`hint`:null,"
                        + "`cases`:[{`name`:`plain`,`expected`:`valid`,`rule`:null,")
                .contains("`exitCode`:0,`passed`:true,`cause`:null,", "`answer`:`refused-without-message`")
                .endsWith(
                        "`exitCode`:null,`passed`:false,`cause`:`Accepts a file that breaks the rule open-map`,"
                                + "`output`:[`Error`],`file`:`spaced-rows.cub`,`command`:`run spaced-rows.cub`,"
                                + "`shrunk`:{`file`:`spaced-rows.cub`,`text`:`111\\n`,`command`:`run spaced-rows.cub`},`intermittent`:null}],`intermittent`:0,`notes`:[]}\n");
    }

    @Test
    void theJsonHasAHintOnlyIfTheRunStoppedAndAFolderOnlyIfACaseFailed() {
        assertThat(JsonLine.of(JsonSummary.of(suite(result(null, exits(1, "bad xpm42"))))))
                .contains("\"folder\":\"kept\",\"hint\":\"The program may need another texture format");
        assertThat(JsonLine.of(JsonSummary.of(suite(result(null, ACCEPTS))))).contains("\"folder\":null,\"hint\":null");
    }

    @ParameterizedTest
    @CsvSource({"cannot open display, true", "cannot display a png, false"})
    void theDisplayIsSuspectedIfItIsMentionedUnlessAnImageFormatIsToo(String output, boolean isSuspected) {
        String hints = SetupHints.of("run", List.of(output));

        assertThat(hints.contains("Xvfb")).isEqualTo(isSuspected);
        assertThat(hints).contains("--textures png", "--cwd");
    }

    @Test
    void aTesterOptionAfterTheProgramGetsAHint() {
        assertThat(SetupHints.of("run --cwd .", List.of())).contains("before the program's name");
        assertThat(SetupHints.of("run", List.of())).doesNotContain("before the program's name");
    }
}
