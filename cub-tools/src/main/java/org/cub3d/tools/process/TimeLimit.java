package org.cub3d.tools.process;

import java.time.Duration;

/**
 * How long a program may run before it counts as having accepted a map. It is stopped at the first of the two limits
 * that it reaches. On Linux neither depends on how busy the machine is; see {@link ProcessTime}.
 *
 * @param clock the limit on the time that passes, not counting time spent waiting for a processor
 * @param cpu the limit on the processor time that it uses. A game that draws flat out reaches this one first
 */
public record TimeLimit(Duration clock, Duration cpu) {
    /** Returns a limit on the clock alone. */
    public static TimeLimit of(Duration clock) {
        return new TimeLimit(clock, clock.multipliedBy(Runtime.getRuntime().availableProcessors()));
    }

    public TimeLimit times(int factor) {
        return new TimeLimit(clock.multipliedBy(factor), cpu.multipliedBy(factor));
    }

    public TimeLimit plus(Duration extra) {
        return new TimeLimit(clock.plus(extra), cpu.plus(extra));
    }
}
