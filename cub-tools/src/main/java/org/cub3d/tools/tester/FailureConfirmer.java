package org.cub3d.tools.tester;

import java.io.IOException;
import java.util.HashSet;
import java.util.Set;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.SuiteCase;

/**
 * Runs a failed case again, while no other case is running. A failure counts only if it happens again, since the first
 * may have been caused by a busy machine or by the X server. Neither explains a crash, so that counts at once.
 */
final class FailureConfirmer {
    private final Program program;
    private TimeLimits limits;

    /** The causes for which a timeout has lasted through a longer limit, so that the program is not merely slow. */
    private final Set<String> confirmedCauses = new HashSet<>();

    FailureConfirmer(Program program, TimeLimits limits) {
        this.program = program;
        this.limits = limits;
    }

    /** Returns the result of the second run. If the failure was intermittent, the result also holds the first run. */
    CaseResult confirm(CaseResult failure) throws IOException, InterruptedException {
        if (failure.run().isCrashOrMemoryError()) {
            return failure;
        }
        SuiteCase suiteCase = failure.suiteCase();
        CaseResult second = new CaseRunner(program, limitsFor(failure)).run(suiteCase);
        RunResult run = second.run();
        if (!second.passed()) {
            if (run.status().timedOut()) {
                confirmedCauses.add(FailureCause.of(second));
            }
            return second;
        }
        if (failure.run().status().timedOut()
                && run.elapsed().compareTo(failure.run().elapsed()) > 0
                && !limits.isFixed()) {
            // The first run was stopped too soon, and others may have been too.
            limits = TimeLimits.forRefusalTime(run.elapsed());
            return second;
        }
        return second.after(failure.run());
    }

    /** Waiting long for every file that a program accepts would take minutes, so only the first of each cause does. */
    private TimeLimits limitsFor(CaseResult failure) {
        if (!failure.run().status().timedOut()) {
            return limits.patient();
        }
        if (confirmedCauses.isEmpty()) {
            return limits.mostPatient();
        }
        return confirmedCauses.contains(FailureCause.of(failure)) ? limits.alone() : limits.patient();
    }
}
