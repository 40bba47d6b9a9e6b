package org.cub3d.format.tester;

import java.io.IOException;

/**
 * Runs a failed case again, while no other case is running. A failure counts only if it happens again, since the first
 * may have been caused by a busy machine or by the X server.
 */
final class FailureConfirmer {
    /** After this many timeouts have lasted through a longer limit, the program is known not to be merely slow. */
    private static final int PATIENT_TIMEOUTS = 2;

    private final Program program;
    private final TimeLimits limits;
    private int confirmedTimeouts;

    FailureConfirmer(Program program, TimeLimits limits) {
        this.program = program;
        this.limits = limits;
    }

    /** Returns the result of the second run. If that passed, the result also holds the first run. */
    CaseResult confirm(CaseResult failure) throws IOException, InterruptedException {
        boolean timedOut = failure.run().status().timedOut();
        boolean isPatient = !timedOut || confirmedTimeouts < PATIENT_TIMEOUTS;
        CaseResult second =
                new CaseRunner(program, isPatient ? limits.patient() : limits.alone()).run(failure.suiteCase());
        if (second.passed()) {
            confirmedTimeouts = 0;
            return second.after(failure.run());
        }
        confirmedTimeouts += second.run().status().timedOut() ? 1 : 0;
        return second;
    }
}
