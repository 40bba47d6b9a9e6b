package org.cub3d.tools.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.cub3d.tools.Testers.AMPLE_TIME;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how real processes are run, read and killed. The timeout only ends a test whose wait would never end. */
@DisabledOnOs(OS.WINDOWS)
@Timeout(120)
class ExternalProgramTest {
    /** Starts three children: an orphan in a new session, an orphan with no environment, and an ordinary child. */
    private static final String START_CHILDREN = """
            (setsid sleep 600 & echo $! >>pids)
            (env -i sleep 600 & echo $! >>pids)
            sleep 600 & echo $! >>pids
            """;

    @TempDir
    Path folder;

    private ExternalProgram script(String script) {
        return new ExternalProgram(List.of("sh", "-c", script), folder, null);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '!', quoteCharacter = '`', textBlock = """
            echo Error >&2; exit 1                                   ! REFUSED
            echo Error: no                                           ! REFUSED
            printf 'a\\n\\033[1;31mErr\\033(B\\033[mor\\n'; exit 255 ! REFUSED
            printf loading; echo Error >&2; exit 128                 ! REFUSED
            yes | head -c 9000000; echo Error; exit 160              ! REFUSED
            cat; printf '\\377\\000\\nError\\376'                    ! REFUSED
            echo an Error; exit 1                                    ! REFUSED_WITHOUT_MESSAGE
            echo error; exit 1                                       ! REFUSED
            echo fine                                                ! ACCEPTED
            echo Error; kill -SEGV $$                                ! CRASHED
            kill -HUP $$; exit 129                                   ! CRASHED
            """)
    void theAnswerIsReadFromTheOutputAndTheExitStatus(String script, Answer answer)
            throws IOException, InterruptedException {
        try (ExternalProgram program = script(script)) {
            assertThat(program.run(List.of(), TimeLimit.of(AMPLE_TIME)).answer())
                    .isEqualTo(answer);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void noChildOutlivesAProgramThatExits() throws IOException, InterruptedException {
        try (ExternalProgram program = script(START_CHILDREN)) {
            assertThat(program.run(List.of(), TimeLimit.of(AMPLE_TIME)).status().isZero())
                    .isTrue();
            awaitDeathOfChildren();
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aProgramThatReachesTheTimeLimitHasAcceptedAndIsKilledWithItsChildren()
            throws IOException, InterruptedException {
        // A pipe holds far less than a megabyte, so "ready" appears only after the tester has read "Error".
        String printWithoutEnd = "echo Error; yes | head -c 1000000; touch ready; exec yes";

        try (ExternalProgram program = script(START_CHILDREN + printWithoutEnd)) {
            ProcessRun run = program.start(List.of());
            await(() -> Files.exists(folder.resolve("ready")));
            RunResult result = run.finish(TimeLimit.of(Duration.ofMillis(1)));

            assertThat(result.status()).isEqualTo(ExitStatus.TIMED_OUT);
            assertThat(result.printedError()).isTrue();
            assertThat(result.answer()).isEqualTo(Answer.ACCEPTED);
            awaitDeathOfChildren();
        }
    }

    private void awaitDeathOfChildren() throws IOException, InterruptedException {
        List<String> pids = Files.readAllLines(folder.resolve("pids"));
        assertThat(pids).hasSize(3);
        // A zombie still has a process id, but it has no command.
        await(() -> pids.stream()
                .flatMap(pid -> ProcessHandle.of(Long.parseLong(pid)).stream())
                .allMatch(process -> process.info().command().isEmpty()));
    }

    private static void await(BooleanSupplier condition) throws InterruptedException {
        while (!condition.getAsBoolean()) {
            Thread.sleep(5);
        }
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void aBusyProgramIsStoppedByTheLimitOnProcessorTimeEvenInsideAWrapper() throws IOException, InterruptedException {
        assumeTrue(Files.exists(Path.of("/proc/thread-self/schedstat"))
                && Files.exists(Path.of("/proc/thread-self/children")));
        try (ExternalProgram program = script("sh -c 'while :; do :; done'; exit 1")) {
            assertThat(program.run(List.of(), new TimeLimit(AMPLE_TIME, Duration.ofMillis(50)))
                            .status())
                    .isEqualTo(ExitStatus.TIMED_OUT);
        }
    }
}
