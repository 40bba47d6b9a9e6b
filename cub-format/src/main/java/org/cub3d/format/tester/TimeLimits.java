package org.cub3d.format.tester;

import java.io.IOException;
import java.time.Duration;
import java.util.List;
import org.cub3d.format.TestCase.Expectation;

/**
 * How long a program may run before it counts as having accepted a case.
 *
 * @param usual the limit for a valid or disputed case. It is short, because a game that accepts a map uses all of it
 * @param forInvalid the limit for an invalid case. It can be longer, because a correct program exits before it, and
 *     because only here would a short limit fail a program that is merely slow
 */
record TimeLimits(Duration usual, Duration forInvalid) {
    /** The limit before the program has been timed. It allows for loading libraries from a cold disk. */
    static final Duration INITIAL = Duration.ofSeconds(3);

    private static final Duration MINIMUM = Duration.ofSeconds(1);
    private static final int SAFETY_FACTOR_FOR_INVALID = 6;

    static TimeLimits fixed(Duration limit) {
        return new TimeLimits(limit, limit);
    }

    /**
     * Times how long the program takes to refuse a missing file, and chooses limits to suit. Without this, a program
     * that starts slowly, as it does under Valgrind, would seem to accept everything.
     */
    static TimeLimits measure(Program program, int jobs) throws IOException, InterruptedException {
        RunResult refusal = program.run(List.of("absent.cub"), INITIAL);
        Duration alone = refusal.status().timedOut() ? Duration.ZERO : refusal.elapsed();
        // At worst, all the jobs share one processor.
        Duration underLoad = alone.multipliedBy(jobs);
        return new TimeLimits(
                atLeastMinimum(underLoad), atLeastMinimum(underLoad.multipliedBy(SAFETY_FACTOR_FOR_INVALID)));
    }

    private static Duration atLeastMinimum(Duration limit) {
        return limit.compareTo(MINIMUM) < 0 ? MINIMUM : limit;
    }

    Duration forCase(SuiteCase suiteCase) {
        return suiteCase.expectation() == Expectation.INVALID ? forInvalid : usual;
    }

    TimeLimits doubled() {
        return new TimeLimits(usual.multipliedBy(2), forInvalid.multipliedBy(2));
    }
}
