package org.cub3d.tools.tester;

import java.time.Duration;
import org.cub3d.tools.process.TimeLimit;
import org.cub3d.tools.suite.SuiteCase;

/**
 * Chooses the time limit for each run. A game that accepts a map uses all of its limit, so the limits decide how long a
 * whole run takes, and each is as short as it can safely be.
 *
 * @param usual the limit for a small file
 * @param isFixed true if the user chose the limit, which then applies to every run
 */
record TimeLimits(TimeLimit usual, boolean isFixed) {
    /** A compiled program reads a small map and draws its first frame in under a tenth of these times. */
    private static final TimeLimit MINIMUM = new TimeLimit(Duration.ofSeconds(1), Duration.ofMillis(250));

    // Many parsers read a byte at a time, or take time that is quadratic in the length of a line. A file of over 4 kB
    // gets four times the processor time. The largest takes real parsers up to two seconds, so it gets twenty times.
    private static final int LARGE_FILE_BYTES = 4_000;
    private static final int FACTOR_FOR_LARGE_FILES = 4;
    private static final int HUGE_FILE_BYTES = 100_000;
    private static final int FACTOR_FOR_HUGE_FILES = 20;

    private static final int FACTOR_FOR_PATIENCE = 3;
    private static final Duration EXTRA_WAIT = Duration.ofSeconds(5);

    static TimeLimits fixed(Duration limit) {
        return new TimeLimits(TimeLimit.of(limit), true);
    }

    /** Returns limits for a program whose slowest refusal of a small file took the given time. */
    static TimeLimits forRefusalTime(Duration refusal) {
        return new TimeLimits(MINIMUM.plus(refusal.multipliedBy(2)), false);
    }

    TimeLimit forCase(SuiteCase suiteCase) {
        int size = suiteCase.definition().text().length();
        if (isFixed || size <= LARGE_FILE_BYTES) {
            return usual;
        }
        int factor = size > HUGE_FILE_BYTES ? FACTOR_FOR_HUGE_FILES : FACTOR_FOR_LARGE_FILES;
        return usual.plus(usual.cpu().multipliedBy(factor - 1));
    }

    /** Returns longer limits, for finding out whether a program that did not exit was only slow. */
    TimeLimits patient() {
        return isFixed ? this : new TimeLimits(usual.times(FACTOR_FOR_PATIENCE), false);
    }

    /** Returns the longest limits. They are too slow to use for more than one run. */
    TimeLimits mostPatient() {
        TimeLimit longer = usual.times(FACTOR_FOR_PATIENCE);
        return isFixed
                ? this
                : new TimeLimits(
                        new TimeLimit(
                                longer.clock().plus(EXTRA_WAIT), longer.cpu().multipliedBy(2)),
                        false);
    }

    /** Returns the limits for a program that runs alone, and so does not queue with others for the X server. */
    TimeLimits alone() {
        return isFixed ? this : new TimeLimits(new TimeLimit(usual.cpu(), usual.cpu()), false);
    }
}
