package org.cub3d.tools.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.process.FakeRuns.ACCEPTS;
import static org.cub3d.tools.process.FakeRuns.exits;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.cub3d.format.Rule;
import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.output.JsonLine;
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
    void crashesComeFirstAndThenTheLargestGroup() {
        CaseResult hanging = result(Rule.SPACED_ROWS, FakeRuns.TIMES_OUT);
        SuiteResult suite = suite(
                result(null, ACCEPTS),
                result(Rule.EMPTY_FILE, exits(3, "")),
                result(Rule.OPEN_MAP, ACCEPTS),
                result(Rule.COLOR_RANGE, FakeRuns.CRASHES),
                hanging.shrunkTo(hanging));

        assertThat(TextSummary.of(suite, FakeRuns.USUAL_SETUP)).isEqualTo("""
                Crashes with SIGSEGV on a bad colour (1 case)
                    color-range (why): SIGSEGV
                    | 111
                    repeat: run color-range.cub
                Accepts a file that breaks the rule open-map (2 cases)
                    open-map (why): exit code 0
                    | 111
                    repeat: run open-map.cub
                Refuses without printing a line that starts with Error (1 case)
                    empty-file (why): exit code 3
                    | 111
                    repeat: run empty-file.cub
                To see the line of each crash, run cub3D evaluate in the project's folder.
                The files are kept in kept
                5 cases: 1 passed, 4 failed, from 3 causes
                """);
        assertThat(JsonLine.of(JsonSummary.of(suite, FakeRuns.USUAL_SETUP)).replace('"', '`'))
                .startsWith("{`passed`:1,`failed`:4,`notRun`:5,`timeout`:1.5,`folder`:`kept`,`hint`:null,"
                        + "`cases`:[{`name`:`plain`,`expected`:`valid`,`rule`:null,")
                .contains("`exitCode`:0,`passed`:true,`cause`:null,", "`answer`:`refused-without-message`")
                .endsWith(
                        "`exitCode`:null,`passed`:false,`cause`:`Accepts a file that breaks the rule open-map`,"
                                + "`output`:[],`file`:`spaced-rows.cub`,`command`:`run spaced-rows.cub`,"
                                + "`shrunk`:{`file`:`spaced-rows.cub`,`text`:`111\\n`,`command`:`run spaced-rows.cub`},`intermittent`:null}],`intermittent`:0,`notes`:[],`setup`:[]}\n");
    }

    @Test
    void theJsonHasAHintOnlyIfTheRunStoppedAndAFolderOnlyIfACaseFailed() {
        assertThat(JsonLine.of(JsonSummary.of(suite(result(null, exits(1, "bad"))), FakeRuns.USUAL_SETUP)))
                .contains("\"folder\":\"kept\",\"hint\":\"Some advice.");
        assertThat(JsonLine.of(JsonSummary.of(suite(result(null, ACCEPTS)), FakeRuns.USUAL_SETUP)))
                .contains("\"folder\":null,\"hint\":null");
    }

    @Test
    void anyNumberOfCausesFitsOnAScreen() {
        CaseResult[] results = Stream.concat(
                        Stream.of(result(null, ACCEPTS)),
                        Stream.of(Rule.values()).map(rule -> result(rule, exits(0, "some\noutput\n".repeat(20)))))
                .toArray(CaseResult[]::new);

        assertThat(TextSummary.of(suite(results), FakeRuns.USUAL_SETUP).lines())
                .hasSizeBetween(50, 60)
                .anyMatch(line -> line.matches("And \\d+ more.*"));
    }

    @Test
    void otherCapitalsInErrorAreOneNote() {
        RunResult shouts = exits(0, "ERROR\nbad map");
        SuiteResult suite =
                suite(result(null, ACCEPTS), result(Rule.OPEN_MAP, shouts), result(Rule.COLOR_RANGE, shouts));

        assertThat(TextSummary.of(suite, FakeRuns.USUAL_SETUP))
                .matches("Note: .* capitals.\n3 cases: 3 passed, 0 failed\n");
    }
}
