package org.cub3d.tools.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.time.Duration;
import java.util.List;
import org.cub3d.tools.TestSuite;
import org.cub3d.tools.memory.Symbols;
import org.cub3d.tools.setup.FoundSetup;
import org.cub3d.tools.source.GraphicsLibrary;
import org.cub3d.tools.suite.Setup;

/** Makes the result that a run with a given output and ending would have, without starting a process. */
public final class FakeRuns {
    public static final int SIGSEGV_EXIT_CODE = 139;

    public static final RunResult ACCEPTS = exits(0, "");
    public static final RunResult REFUSES = exits(1, "Error\n");
    public static final RunResult CRASHES = exits(SIGSEGV_EXIT_CODE, "");
    public static final RunResult TIMES_OUT = of(ExitStatus.TIMED_OUT, "", Duration.ZERO);

    public static final FoundSetup USUAL_SETUP =
            new FoundSetup(Setup.of(null, TestSuite.ImageType.XPM), GraphicsLibrary.NONE, List.of(), "Some advice.");

    private FakeRuns() {}

    public static RunResult exits(int exitCode, String output) {
        return of(ExitStatus.of(exitCode), output, Duration.ZERO);
    }

    public static RunResult of(ExitStatus status, String output, Duration elapsed) {
        return RunResult.of(status, List.of(scanned(output)), elapsed);
    }

    public static OutputScanner scanned(String output) {
        OutputScanner scanner = new OutputScanner(new Symbols());
        scanner.scan(new ByteArrayInputStream(output.getBytes(UTF_8)));
        return scanner;
    }
}
