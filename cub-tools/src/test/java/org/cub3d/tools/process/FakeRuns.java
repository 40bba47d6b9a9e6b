package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import java.util.OptionalInt;

/** Makes the result that a run with a given output and ending would have, without starting a process. */
public final class FakeRuns {
    public static final int SIGSEGV_EXIT_CODE = 139;

    public static final RunResult ACCEPTS = exits(0, "");
    public static final RunResult REFUSES = exits(1, "Error\n");
    public static final RunResult CRASHES = exits(SIGSEGV_EXIT_CODE, "");
    public static final RunResult TIMES_OUT = of(ExitStatus.TIMED_OUT, "", Duration.ZERO);

    private FakeRuns() {}

    public static RunResult exits(int exitCode, String output) {
        return of(ExitStatus.of(exitCode), output, Duration.ZERO);
    }

    public static RunResult of(ExitStatus status, String output, Duration elapsed) {
        return RunResult.of(status, List.of(scanned(output)), OptionalInt.empty(), elapsed);
    }

    public static OutputScanner scanned(String output) {
        OutputScanner scanner = new OutputScanner();
        scanner.scan(new ByteArrayInputStream(output.getBytes(UTF_8)));
        return scanner;
    }
}
