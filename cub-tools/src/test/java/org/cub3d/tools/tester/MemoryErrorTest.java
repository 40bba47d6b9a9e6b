package org.cub3d.tools.tester;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.cub3d.format.Rule;
import org.cub3d.tools.ParserTester;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.Testers;
import org.cub3d.tools.process.ProgramCommand;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs real C programs under a sanitizer and under Valgrind. */
@EnabledOnOs(OS.LINUX)
class MemoryErrorTest {
    private static final TestSuite TWO_CASES = TestSuite.standard().only(Rule.SPACED_ROWS);

    /** Accepts a valid case. It refuses any other, after making the mistake that its first argument names. */
    private static final String SOURCE = """
            #include <stdio.h>
            #include <stdlib.h>
            #include <string.h>
            char *volatile kept;

            int main(int argc, char **argv) {
                if (strncmp(argv[2], "valid/", 6) == 0) return 0;
                fputs("Error\\nbad map\\n", stderr);

                kept = malloc(40);
                if (!strcmp(argv[1], "crash")) *(volatile int *)8 = 1;
                if (!strcmp(argv[1], "free-twice")) free(kept);
                if (!strcmp(argv[1], "lose")) for (int i = 0; i < 9; i++) kept = malloc(40);
                if (strcmp(argv[1], "keep")) free(kept);
                exit(1);
            }
            """;

    @TempDir
    static Path folder;

    @BeforeAll
    static void compile() throws IOException, InterruptedException {
        for (String tool : List.of("cc", "valgrind")) {
            assertThat(ProgramCommand.isOnPath(tool) || System.getenv("CI") == null)
                    .as("CI must have " + tool)
                    .isTrue();
            assumeTrue(ProgramCommand.isOnPath(tool), tool + " is not installed");
        }
        Files.writeString(folder.resolve("bugs.c"), SOURCE);
        Files.writeString(folder.resolve("own.supp"), "");
        String commands = "cc -g -w -o plain bugs.c && cc -g -w -fsanitize=address -o sanitized bugs.c";
        assertThat(new ProcessBuilder("sh", "-c", commands)
                        .directory(folder.toFile())
                        .inheritIO()
                        .start()
                        .waitFor())
                .isZero();
    }

    private static String report(ParserTester tester) throws IOException, InterruptedException {
        return Testers.runAndDeleteFiles(tester.timeout(Testers.AMPLE_TIME), TWO_CASES)
                .text();
    }

    private static String program(String name) {
        return folder.resolve(name).toString();
    }

    @ParameterizedTest
    @CsvSource({
        "crash, Crashes at, AddressSanitizer: SEGV",
        "free-twice, Misuses memory at, AddressSanitizer: attempting double-free",
        "lose, Leaks what it allocates at, LeakSanitizer: detected memory leaks"
    })
    void aSanitizersReportFailsTheCaseAndNamesTheLine(String bug, String cause, String summary)
            throws IOException, InterruptedException {
        assertThat(report(ParserTester.of(List.of(program("sanitized"), bug))))
                .containsPattern("^" + cause + " bugs.c:\\d+ .*\n.*" + summary);
    }

    @Test
    void aCrashOfAProgramWithLineNumbersIsLocated() throws IOException, InterruptedException {
        assertThat(report(ParserTester.of(List.of(program("plain"), "crash"))))
                .startsWith("Crashes at bugs.c:" + lineOf("= 1;") + " ");
    }

    private static long lineOf(String code) {
        return SOURCE.substring(0, SOURCE.indexOf(code)).lines().count();
    }

    @Test
    void valgrindsOptionsInTheEnvironmentHideNothing() throws IOException, InterruptedException {
        List<String> command =
                List.of("env", "VALGRIND_OPTS=--log-file=x --leak-check=no", "valgrind", program("plain"), "lose");

        assertThat(report(ParserTester.of(command).checkLeaks())).startsWith("Leaks what it allocates at bugs.c:");
    }

    @Test
    void memoryThatIsStillReachableIsALeak() throws IOException, InterruptedException {
        assertThat(report(ParserTester.of(List.of(program("plain"), "keep")).checkLeaks()))
                .startsWith("Leaks what it allocates at bugs.c:" + lineOf("malloc(40)") + " ");
    }

    @Test
    void aCleanRefusalPassesWithTheUsersOwnValgrindOptions() throws IOException, InterruptedException {
        String suppressions = Path.of("")
                .toAbsolutePath()
                .relativize(folder.resolve("own.supp"))
                .toString();
        List<String> command = List.of(
                "valgrind",
                "-q",
                "--leak-check=full",
                "--error-exitcode=1",
                "--suppressions=" + suppressions,
                program("plain"),
                "none");

        assertThat(report(ParserTester.of(command))).isEqualTo("2 cases: 2 passed, 0 failed\n");
    }

    @Test
    void aScriptCannotBeCheckedForLeaks() throws IOException {
        Path script = Files.writeString(folder.resolve("wrapper"), "#!/bin/sh\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();

        assertThatIOException()
                .isThrownBy(
                        () -> report(ParserTester.of(List.of(script.toString())).checkLeaks()))
                .withMessageContaining("is a script");
    }
}
