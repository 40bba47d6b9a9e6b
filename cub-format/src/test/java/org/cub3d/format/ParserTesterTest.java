package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@DisabledOnOs(OS.WINDOWS)
class ParserTesterTest {
    /** The plain case, and one invalid one. */
    private static final TestSuite TWO = TestSuite.standard().only(Rule.SPACED_ROWS);

    private static final String ACCEPT_VALID = "case $1 in valid/*|*/valid/*) exit 0;; esac; ";

    @TempDir
    Path folder;

    private static TestReport run(ParserTester tester, TestSuite suite) throws IOException, InterruptedException {
        return Testers.tidied(tester.run(suite));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            echo Error >&2; exit 1                                   ! refused                 ! true
            echo Error: no                                           ! refused                 ! true
            printf 'a\\n\\033[1;31mErr\\033(B\\033[mor\\n'; exit 255 ! refused                 ! true
            printf loading; echo Error >&2; exit 128                 ! refused                 ! true
            yes | head -c 9000000; echo Error; exit 160              ! refused                 ! true
            cat; printf '\\377\\000\\nError\\376'                    ! refused                 ! true
            echo an Error; exit 1                                    ! refused-without-message ! false
            echo error; exit 1                                       ! refused-without-message ! false
            echo fine                                                ! accepted                ! false
            echo Error; kill -SEGV $$                                ! crashed                 ! false
            kill -HUP $$; exit 129                                   ! crashed                 ! false
            """)
    void anAnswerIsReadFromTheOutputAndTheEnding(String script, String answer, boolean passes)
            throws IOException, InterruptedException {
        TestReport report = run(Testers.script(ACCEPT_VALID + script), TWO);

        assertThat(report.json())
                .containsPattern(
                        "\"cells-spaced-out\",\"expected\":\"invalid\",\"rule\":\"spaced-rows\",.*\"answer\":\""
                                + answer + "\",\"exitCode\":\\d+,\"passed\":" + passes);
        assertThat(report.folder().isEmpty()).isEqualTo(passes);
    }

    @Test
    void aFailureSaysWhatWasExpectedAndHowToRepeatIt() throws IOException, InterruptedException {
        Path parser = Files.writeString(
                folder.resolve("my parser.sh"),
                ACCEPT_VALID + "printf '\\033[2J\\033]0;\\007\\302\\233oh\\n'; kill -ABRT $$");
        TestReport report = ParserTester.of(List.of(
                        "sh", Path.of("").toAbsolutePath().relativize(parser).toString()))
                .run(TestSuite.standard().only(Rule.EMPTY_FILE));
        Path kept = report.folder().orElseThrow();
        assertThat(kept.resolve("invalid/empty-file.cub")).isEmptyFile();
        Testers.tidied(report);

        assertThat(report.text().replace(kept.toString(), "KEPT").replaceAll("'/.*/my parser.sh'", "PARSER"))
                .isEqualTo("""
                Crashes with SIGABRT on a bad file or argument (4 cases)
                  empty-file
                    expected: print Error and exit, since the file is empty
                    got:      SIGABRT
                            > 0;<U+0007><U+009B>oh
                    repeat:   cd KEPT && sh PARSER invalid/empty-file.cub
                  one-newline
                    expected: print Error and exit, since the file is empty
                    got:      SIGABRT
                            > 0;<U+0007><U+009B>oh
                    repeat:   cd KEPT && sh PARSER invalid/one-newline.cub
                  And with these in the same command:
                    invalid/only-blank-lines.cub  (the file is empty)
                    invalid/only-tabs.cub  (the file is empty)

                The files are kept in KEPT
                5 cases: 1 passed, 4 failed, from 1 cause
                """);
    }

    @ParameterizedTest
    @CsvSource({"cannot open display, xvfb-run", "not a .png, --textures png"})
    void ifThePlainMapIsRefusedNothingElseRuns(String complaint, String hint) throws IOException, InterruptedException {
        TestReport report = run(Testers.script("echo Error; echo " + complaint + "; exit 1"), TWO);

        assertThat(report.cases()).map(TestCase::name).containsExactly("plain");
        assertThat(report.text()).contains("> " + complaint, hint).endsWith("1 case: 0 passed, 1 failed; 1 not run\n");
    }

    @Test
    void aDisputedCaseFailsOnlyByCrashingOrLeaking() throws IOException, InterruptedException {
        TestSuite disputed = TestSuite.standard().only(Rule.LINE_ENDING);
        ParserTester leaking = ParserTester.of(List.of(
                "sh", "-c", "shift; " + ACCEPT_VALID + "echo Error; exit 42", "valgrind", "--error-exitcode=42"));

        assertThat(run(Testers.script(ACCEPT_VALID + "exit 3"), disputed).failures())
                .isEmpty();
        assertThat(run(Testers.script("true"), disputed).failures()).isEmpty();
        assertThat(run(Testers.script(ACCEPT_VALID + "kill -SEGV $$"), disputed).text())
                .startsWith("Crashes with SIGSEGV on a file that it might accept (1 case)");
        assertThat(run(leaking, disputed).text()).startsWith("Leaks or misuses memory (exit code 42)");
    }

    @Test
    @org.junit.jupiter.api.condition.EnabledOnOs(OS.LINUX)
    void whatHangsIsAcceptedAndNoChildOutlivesItsCase() throws IOException, InterruptedException {
        Path pids = folder.resolve("pids");
        String orphan = "(setsid sleep 600 & echo $! >>" + pids + "); (env -i sleep 600 & echo $! >>" + pids
                + "); sleep 600 & echo $! >>" + pids + "; ";
        TestReport report = run(
                Testers.script(orphan + ACCEPT_VALID + "echo Error; exec yes").timeout(Duration.ofMillis(700)), TWO);

        assertThat(report.text())
                .startsWith("Accepts what breaks open-map")
                .contains("still running at the time limit, though it printed Error");
        assertThat(Files.readAllLines(pids))
                .hasSize(6)
                .allSatisfy(pid -> assertThat(ProcessHandle.of(Long.parseLong(pid))
                                .flatMap(left -> left.info().command()))
                        .isEmpty());
    }

    @Test
    void inAnotherFolderTheMapAndItsTexturesAreStillFound() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("asset"), "");
        List<Integer> progress = new ArrayList<>();
        TestReport report = Testers.script("[ -f asset ] && [ -s \"$(sed -n 's/^NO //p' \"$1\")\" ] || exit 9; "
                        + ACCEPT_VALID + "echo Error")
                .workingDirectory(folder)
                .run(TWO, (done, total) -> progress.addAll(List.of(done, total)));

        assertThat(report.text()).isEqualTo("2 cases: 2 passed, 0 failed\n");
        assertThat(progress).containsExactly(2, 2);
        assertThat(folder.toFile().list()).containsExactly("asset");
    }

    @Test
    void aFailingGeneratedMapIsShrunk() throws IOException, InterruptedException {
        TestReport report = run(
                Testers.script("case $1 in *generated*|valid/*) exit 0;; esac; echo Error"),
                TestSuite.standard().only(Rule.DUPLICATE_PLAYER).generate(400, 1));

        assertThat(report.text())
                .containsPattern(
                        "-shrunk\n(?s:.*?)\\| C 30,40,90\n( +\\| [01NSEW]{3,4}\n){3,4} +repeat: .* invalid/generated-1-\\d+-shrunk.cub");
    }

    @Test
    void whatCannotBeRunIsSaid() {
        assertThatThrownBy(() -> ParserTester.of(List.of("./no-such-parser")).run(TWO))
                .isInstanceOf(IOException.class)
                .hasMessageContainingAll("cannot run ./no-such-parser", "No such file");
        assertThatThrownBy(() -> Testers.script("true")
                        .workingDirectory(folder.resolve("gone"))
                        .run(TWO))
                .hasMessageEndingWith("gone is not a folder");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Testers.script("true").jobs(0));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Testers.script("true").timeout(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> ParserTester.of(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> TWO.generate(-1, 0));
    }

    @Test
    void aValidMapThatIsRefusedOnceGetsAnotherTry() throws IOException, InterruptedException {
        String flaky = "case $1 in */2000-rows.cub) mkdir " + folder.resolve("once")
                + " && echo Error;; valid/*) ;; *) echo Error;; esac; exit 0";

        assertThat(run(Testers.script(flaky), TestSuite.standard()).failures()).isEmpty();
        assertThat(folder.resolve("once")).exists();
    }

    @Test
    void theSettingsTakeTheirWholeRangesAndNoMore() {
        ParserTester tester = Testers.script("true");

        assertThat(tester.jobs(1).jobs(256).timeout(Duration.ofHours(1))).isNotSameAs(tester);
        assertThat(TWO.generate(0, 0).generate(100_000, 0)).isNotSameAs(TWO);
        assertThatIllegalArgumentException().isThrownBy(() -> tester.jobs(257));
        assertThatIllegalArgumentException().isThrownBy(() -> tester.timeout(Duration.ofSeconds(3601)));
        assertThatIllegalArgumentException().isThrownBy(() -> TWO.generate(100_001, 0));
    }

    @Test
    void withNoTimeoutChosenASlowRefusalGetsASecondTryAndAPassLeavesNoFiles() throws IOException, InterruptedException {
        Path place = folder.resolve("place");
        String once = "case $1 in invalid/*) [ -f " + place + " ] || { pwd >" + place + "; sleep 600; };; esac; ";

        TestReport report =
                Testers.scriptWithNoTimeout(ACCEPT_VALID + once + "echo Error").run(TWO);

        assertThat(report.failures()).isEmpty();
        assertThat(Path.of(Files.readString(place).strip())).doesNotExist();
    }

    @Test
    void shrinkingAddsNoFaultOfItsOwn() throws IOException, InterruptedException {
        TestReport report = Testers.script("case $1 in *generated*|valid/*) exit 0;; esac; echo Error")
                .run(TestSuite.standard().only(Rule.COLOR_RANGE).generate(100, 1));
        List<Path> shrunk;
        try (Stream<Path> files = Files.list(report.folder().orElseThrow().resolve("invalid"))) {
            shrunk = files.filter(file -> file.toString().endsWith("-shrunk.cub"))
                    .toList();
        }

        assertThat(shrunk)
                .isNotEmpty()
                .allSatisfy(file -> assertThat(Samples.TEXT.read(file).diagnostics())
                        .map(Diagnostic::rule)
                        .containsOnly(Rule.COLOR_RANGE));
        Testers.tidied(report);
    }

    @Test
    void aReportNamesItsFailuresAndWhyTheyShouldHaveBeenRefused() throws IOException, InterruptedException {
        TestReport report = run(Testers.script("true"), TWO);

        assertThat(report.cases()).map(TestCase::name).containsExactly("plain", "cells-spaced-out");
        assertThat(report.failures())
                .singleElement()
                .satisfies(failure -> assertThat(failure.reason()).contains("a space between cells"));
    }

    @Test
    void theTimeLimitIsFittedToOneRefusalUnlessItIsChosen() throws IOException, InterruptedException {
        Path asked = folder.resolve("asked");
        ParserTester tester = Testers.scriptWithNoTimeout("echo $1 >>" + asked + "; " + ACCEPT_VALID + "echo Error")
                .jobs(1);

        tester.run(TWO);
        tester.timeout(Duration.ofSeconds(30)).run(TWO);

        assertThat(Files.readAllLines(asked))
                .startsWith("valid/plain.cub", "absent.cub")
                .containsOnlyOnce("absent.cub");
    }

    @Test
    void aCrashGetsNoSecondTry() throws IOException, InterruptedException {
        String once = "case $1 in invalid/*) mkdir " + folder.resolve("once") + " && kill -SEGV $$;; esac; ";

        TestReport report = run(Testers.scriptWithNoTimeout(ACCEPT_VALID + once + "echo Error"), TWO);

        assertThat(report.text()).startsWith("Crashes with SIGSEGV");
    }

    @Test
    void aShrunkFileIsThereToBeReadAndFailsInTheSameWay() throws IOException, InterruptedException {
        String script = ACCEPT_VALID
                + "case $1 in *generated*) [ $(wc -l <$1) -gt 10 ] && kill -SEGV $$; cat $1; exit 0;; esac; echo Error";

        TestReport report = Testers.script(script)
                .run(TestSuite.standard().only(Rule.COLOR_RANGE).generate(100, 1));

        List<Integer> lengths = new ArrayList<>();
        for (String name : Pattern.compile("invalid/\\S+-shrunk.cub")
                .matcher(report.text())
                .results()
                .map(MatchResult::group)
                .toList()) {
            lengths.add(Files.readAllLines(report.folder().orElseThrow().resolve(name))
                    .size());
        }
        Testers.tidied(report);
        assertThat(lengths).isNotEmpty().allMatch(lines -> lines > 10);
    }

    @Test
    void aProgramThatVanishesHalfWayIsAnErrorWithItsCause() throws IOException {
        Path parser = Files.writeString(folder.resolve("parser"), "#!/bin/sh\nrm \"$0\"\n");
        Files.setPosixFilePermissions(parser, PosixFilePermissions.fromString("rwx------"));

        assertThatIOException()
                .isThrownBy(() -> ParserTester.of(List.of(parser.toString()))
                        .timeout(Duration.ofSeconds(30))
                        .run(TWO))
                .withMessageStartingWith("cannot run");
    }

    @Test
    void theDisplayIsNotBlamedWhenTheProgramNamesAKindOfImage() throws IOException, InterruptedException {
        assertThat(run(Testers.script("echo Error; echo cannot display a png; exit 1"), TWO)
                        .text())
                .doesNotContain("xvfb-run");
    }

    @Test
    void aSilentRefusalIsBlamedOnTheDisplayOnlyWhereThereIsNone() throws IOException, InterruptedException {
        boolean hasNone = OS.LINUX.isCurrentOs()
                && System.getenv().getOrDefault("DISPLAY", "").isEmpty();

        assertThat(run(Testers.script("echo Error; exit 1"), TWO).text().contains("xvfb-run"))
                .isEqualTo(hasNone);
    }
}
