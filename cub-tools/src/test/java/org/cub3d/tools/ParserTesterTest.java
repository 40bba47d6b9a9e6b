package org.cub3d.tools;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.cub3d.tools.Testers.AMPLE_TIME;
import static org.cub3d.tools.Testers.forScript;
import static org.cub3d.tools.Testers.runAndDeleteFiles;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.Rule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Tests the tester through its public API, with shell scripts as the tested programs. */
@DisabledOnOs(OS.WINDOWS)
class ParserTesterTest {
    /** The plain case, and the invalid case "cells-spaced-out". */
    private static final TestSuite TWO_CASES = TestSuite.standard().only(Rule.SPACED_ROWS);

    /** The start of a script that accepts every valid case. The rest of the script handles the others. */
    private static final String ACCEPT_VALID = "case $1 in valid/*|*/valid/*) exit 0;; esac; ";

    @TempDir
    Path folder;

    @Test
    void aFailureSaysWhatWasExpectedAndHowToRepeatIt() throws IOException, InterruptedException {
        Path parser = Files.writeString(
                folder.resolve("my parser.sh"),
                ACCEPT_VALID + "printf '\\033[2J\\033]0;\\007\\302\\233oh\\n'; kill -ABRT $$");
        String relativePath = Path.of("").toAbsolutePath().relativize(parser).toString();

        TestReport report = ParserTester.of(List.of("sh", relativePath))
                .timeout(AMPLE_TIME)
                .run(TestSuite.standard().only(Rule.EMPTY_FILE));

        Path kept = report.folder().orElseThrow();
        assertThat(kept.resolve("invalid/empty-file.cub")).isEmptyFile();
        Testers.deleteFiles(report);
        String text = report.text()
                .replace(kept.toString(), "KEPT")
                .replace(report.failures().get(0).reason(), "REASON")
                .replaceAll("'/.*/my parser.sh'", "PARSER");
        assertThat(text).isEqualTo("""
                Crashes with SIGABRT on a bad file or argument (4 cases)
                    empty-file (REASON): SIGABRT
                    > 0;<U+0007><U+009B>oh
                    repeat: cd KEPT && sh PARSER invalid/empty-file.cub
                To see the line of each crash, run cub3D evaluate in the project's folder.
                The files are kept in KEPT
                5 cases: 1 passed, 4 failed, from 1 cause
                """);
    }

    @Test
    void aReportListsTheCasesAndTheFailures() throws IOException, InterruptedException {
        TestReport report = runAndDeleteFiles(forScript("true"), TWO_CASES);

        assertThat(report.cases()).map(TestCase::name).containsExactly("plain", "cells-spaced-out");
        assertThat(report.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.rule()).hasValue(Rule.SPACED_ROWS);
            assertThat(failure.reason()).startsWith("line 8, column ");
        });
        assertThat(report.json())
                .containsPattern("\"cells-spaced-out\",\"expected\":\"invalid\",\"rule\":\"spaced-rows\",.*"
                        + "\"answer\":\"accepted\",\"exitCode\":0,\"passed\":false");
    }

    @Test
    void theFilesAreDeletedIfEveryCasePasses() throws IOException, InterruptedException {
        Path note = folder.resolve("working-directory");

        TestReport report =
                forScript("pwd >" + note + "; " + ACCEPT_VALID + "echo Error").run(TWO_CASES);

        assertThat(report.failures()).isEmpty();
        assertThat(report.folder()).isEmpty();
        assertThat(Path.of(Files.readString(note).strip())).isAbsolute().doesNotExist();
    }

    @Test
    void ifThePlainMapIsRefusedNothingElseRuns() throws IOException, InterruptedException {
        TestReport report = runAndDeleteFiles(forScript("echo Error; echo cannot open display; exit 1"), TWO_CASES);

        assertThat(report.cases()).map(TestCase::name).containsExactly("plain");
        assertThat(report.text())
                .contains("> cannot open display", "keep a map that it accepts beside it")
                .endsWith("1 case: 0 passed, 1 failed; 1 not run\n");
    }

    @Test
    void inAnotherWorkingDirectoryTheMapAndItsTexturesAreStillFound() throws IOException, InterruptedException {
        Files.writeString(folder.resolve("asset"), "");
        String requireFiles = "[ -f asset ] && [ -s \"$(sed -n 's/^NO //p' \"$1\")\" ] || exit 9; ";
        List<String> progress = new ArrayList<>();

        TestReport report = forScript(requireFiles + ACCEPT_VALID + "echo Error")
                .workingDirectory(folder)
                .run(TWO_CASES, (finished, total) -> progress.add(finished + " of " + total));

        assertThat(report.text()).isEqualTo("2 cases: 2 passed, 0 failed\n");
        assertThat(progress).containsExactly("2 of 2");
        assertThat(folder.toFile().list()).containsExactly("asset");
    }

    @Test
    void aGameThatExitsWithZeroHasNotAcceptedTheMap() throws IOException, InterruptedException {
        ParserTester game = forScript("case $1 in valid/*) exec sleep 600;; esac; echo Invalid map")
                .timeout(Duration.ofSeconds(2));

        assertThat(runAndDeleteFiles(game, TWO_CASES).text()).startsWith("Refuses without printing a line");
    }

    @Test
    void aMissingProgramOrWorkingDirectoryIsNamed() {
        assertThatIOException()
                .isThrownBy(() -> ParserTester.of(List.of("./no-such-parser")).run(TWO_CASES))
                .withMessageContainingAll("cannot run ./no-such-parser", "No such file");
        assertThatIOException()
                .isThrownBy(() -> forScript("true")
                        .workingDirectory(folder.resolve("gone"))
                        .run(TWO_CASES))
                .withMessageEndingWith("gone is not a folder");
    }

    @Test
    void aProgramThatIsDeletedDuringTheRunIsAnError() throws IOException {
        Path parser = Files.writeString(folder.resolve("parser"), "#!/bin/sh\nrm \"$0\"\n");
        assertThat(parser.toFile().setExecutable(true)).isTrue();
        ParserTester tester = ParserTester.of(List.of(parser.toString())).timeout(AMPLE_TIME);

        assertThatIOException().isThrownBy(() -> tester.run(TWO_CASES)).withMessageStartingWith("cannot run");
    }

    @Test
    void theSettingsAcceptTheirWholeRangesAndNothingElse() {
        ParserTester tester = forScript("true");

        assertThat(tester.jobs(1).jobs(256).timeout(Duration.ofHours(1))).isNotSameAs(tester);
        assertThat(TWO_CASES.generate(0, 0).generate(100_000, 0)).isNotSameAs(TWO_CASES);
        assertThatIllegalArgumentException().isThrownBy(() -> ParserTester.of(List.of()));
        assertThatIllegalArgumentException().isThrownBy(() -> tester.jobs(0));
        assertThatIllegalArgumentException().isThrownBy(() -> tester.jobs(257));
        assertThatIllegalArgumentException().isThrownBy(() -> tester.timeout(Duration.ZERO));
        assertThatIllegalArgumentException().isThrownBy(() -> tester.timeout(Duration.ofSeconds(3601)));
        assertThatIllegalArgumentException().isThrownBy(() -> TWO_CASES.generate(-1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> TWO_CASES.generate(100_001, 0));
    }
}
