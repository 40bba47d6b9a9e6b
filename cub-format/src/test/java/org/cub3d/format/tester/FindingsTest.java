package org.cub3d.format.tester;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.cub3d.format.Rule;
import org.cub3d.format.TestCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wording of a report, from made-up runs. */
class FindingsTest {
    private static Trial trial(Rule rule, int exitCode, String complaint) {
        String name = rule == null ? "plain" : rule.code();
        TestCase.Expectation expected = rule == null ? TestCase.Expectation.VALID : TestCase.Expectation.INVALID;
        boolean saidError = complaint != null;
        return new Trial(
                new SuiteFolder.Written(
                        Draft.valid(name, "111\n"), expected, rule, "why", name + ".cub", List.of(name + ".cub")),
                new Outcome(
                        Outcome.answerOf(exitCode, saidError, java.util.OptionalInt.empty()),
                        exitCode,
                        saidError,
                        saidError ? complaint : "",
                        saidError ? List.of(complaint) : List.of(),
                        Duration.ZERO),
                null);
    }

    private static Findings findings(Trial... trials) {
        return new Findings(List.of(trials), 9, "run", Path.of("kept"), Duration.ofMillis(1500));
    }

    @ParameterizedTest
    @CsvSource(
            quoteCharacter = '`',
            value = {
                "COLOR_RANGE, 139, , Crashes with SIGSEGV on a bad colour",
                "TEXTURE_MISSING, 129, , Crashes with signal 1 on a bad texture",
                "SPACED_ROWS, 159, , Crashes with signal 31 on a bad map",
                "MISSING_VALUE, -256, , Crashes with status -256 on a bad header",
                "OPEN_MAP, 134, no, Crashes with SIGABRT after printing Error",
                "OPEN_MAP, -255, , Refuses without printing a line that starts with Error",
                "TAB_IN_MAP, 0, , Accepts what breaks map-character",
                "COLOR_RANGE, 0, , Accepts what breaks color-range",
                ", 1, , Refuses a valid map",
                ", 1, plain.cub:12: no ./a.xpm, `Refuses a valid map, saying 'FILE:N: no FILE'`"
            })
    void aCauseLeavesOutWhatDiffersBetweenCases(Rule rule, int exitCode, String complaint, String cause) {
        assertThat(trial(rule, exitCode, complaint).cause()).isEqualTo(cause);
    }

    @Test
    void theLargestCauseComesFirstAndInItWhatWasShrunk() {
        Trial accepted = trial(Rule.OPEN_MAP, 0, null);
        Trial hanging = trial(Rule.SPACED_ROWS, Outcome.STILL_RUNNING, null);
        Findings findings = findings(
                trial(null, 0, null),
                trial(Rule.EMPTY_FILE, 3, null),
                accepted,
                new Trial(hanging.written(), hanging.outcome(), hanging));

        assertThat(findings.text()).isEqualTo("""
                Accepts what breaks open-map (2 cases)
                  spaced-rows
                    expected: print Error and exit, since why
                    got:      still running at the time limit
                            | 111
                    repeat:   run spaced-rows.cub
                  open-map
                    expected: print Error and exit, since why
                    got:      exit code 0
                    repeat:   run open-map.cub

                Refuses without printing a line that starts with Error (1 case)
                  empty-file
                    expected: print Error and exit, since why
                    got:      exit code 3
                    repeat:   run empty-file.cub

                The files are kept in kept
                4 cases: 1 passed, 3 failed, from 2 causes
                """);
        assertThat(findings.json().replace('"', '`'))
                .startsWith(
                        "{`passed`:1,`failed`:3,`notRun`:5,`timeout`:1.5,`folder`:`kept`,`hint`:null,`cases`:[{`name`:`plain`,`expected`:`valid`,`rule`:null,")
                .contains("`exitCode`:0,`passed`:true,`cause`:null,")
                .endsWith(
                        "`exitCode`:null,`passed`:false,`cause`:`Accepts what breaks open-map`,`output`:[],`file`:`spaced-rows.cub`,`command`:`run spaced-rows.cub`,`shrunk`:{`file`:`spaced-rows.cub`,`text`:`111\\n`,`command`:`run spaced-rows.cub`}}]}\n");
    }

    @Test
    void aRunThatStoppedGuessesWhy() {
        assertThat(findings(trial(null, 1, "bad xpm42")).json())
                .contains("\"hint\":\"It may want another kind of texture");
        assertThat(findings(trial(null, 1, "no display")).text())
                .contains("xvfb-run", "--cwd")
                .doesNotContain("go before");
        assertThat(new Findings(List.of(trial(null, 1, "no")), 9, "run --cwd .", Path.of("kept"), Duration.ZERO).text())
                .contains("go before the program");
        assertThat(findings(trial(null, 0, null)).json()).contains("\"folder\":null");
    }
}
