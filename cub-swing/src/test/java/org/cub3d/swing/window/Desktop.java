package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.Robot;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;

/** Helpers for tests that use the real screen, keyboard and mouse. */
public final class Desktop {
    private static final int POLL_INTERVAL_MILLIS = 20;
    private static final Duration MAX_WAIT = Duration.ofMinutes(1);

    private Desktop() {}

    /** Returns a robot that controls the desktop. The test needs a display: see {@link #require}. */
    public static Robot robot() {
        try {
            return new Robot();
        } catch (AWTException | AWTError | LinkageError e) {
            require(false, "there is no display; run under xvfb-run");
            throw new AssertionError(e);
        }
    }

    /** Skips the test if something that it needs is missing. In CI, where nothing may be skipped, the test fails. */
    static void require(boolean present, String reason) {
        if (System.getenv("CI") != null) {
            assertThat(present).as(reason).isTrue();
        }
        assumeTrue(present, reason);
    }

    /** Waits until a condition holds. The time limit only stops a failing test from hanging. */
    public static void await(String what, Callable<Boolean> condition) throws Exception {
        Instant deadline = Instant.now().plus(MAX_WAIT);
        while (!condition.call()) {
            assertThat(Instant.now()).as("waiting until " + what).isBefore(deadline);
            Thread.sleep(POLL_INTERVAL_MILLIS);
        }
    }

    public static void tap(Robot robot, int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }
}
