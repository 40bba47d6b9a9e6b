package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.awt.AWTError;
import java.awt.AWTException;
import java.awt.Robot;
import java.util.concurrent.Callable;

/** The real screen, keyboard and mouse. */
public final class Desktop {
    private static final int POLLS = 1500;

    private Desktop() {}

    /** Skips the test where there is no display, except in CI, where that is a failure. */
    public static Robot robot() {
        try {
            return new Robot();
        } catch (AWTException | AWTError | LinkageError e) {
            requireInCi(false, "there is no display; run under xvfb-run");
            throw new AssertionError(e);
        }
    }

    static void requireInCi(boolean present, String reason) {
        if (System.getenv("CI") != null) {
            assertThat(present).as(reason).isTrue();
        }
        assumeTrue(present, reason);
    }

    public static void await(String what, Callable<Boolean> condition) throws Exception {
        for (int poll = 0; !condition.call(); poll++) {
            assertThat(poll).as("waiting until " + what).isLessThan(POLLS);
            Thread.sleep(20);
        }
    }

    public static void tap(Robot robot, int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }
}
