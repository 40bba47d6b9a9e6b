package org.cub3d.format.tester;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** Makes the result that a run with a given output and ending would have, without starting a process. */
final class FakeRuns {
    static final int SIGSEGV_EXIT_CODE = 139;

    static final RunResult ACCEPTS = exits(0, "");
    static final RunResult REFUSES = exits(1, "Error\n");
    static final RunResult CRASHES = exits(SIGSEGV_EXIT_CODE, "");
    static final RunResult TIMES_OUT = of(ExitStatus.TIMED_OUT, "", Duration.ZERO);

    private FakeRuns() {}

    static RunResult exits(int exitCode, String output) {
        return of(ExitStatus.of(exitCode), output, Duration.ZERO);
    }

    static RunResult of(ExitStatus status, String output, Duration elapsed) {
        return RunResult.of(status, List.of(scanned(output)), OptionalInt.empty(), elapsed);
    }

    static OutputScanner scanned(String output) {
        OutputScanner scanner = new OutputScanner();
        scanner.scan(new ByteArrayInputStream(output.getBytes(UTF_8)));
        return scanner;
    }
}
