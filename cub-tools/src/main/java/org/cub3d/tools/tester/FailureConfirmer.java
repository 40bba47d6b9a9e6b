package org.cub3d.tools.tester;

import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.cub3d.tools.process.Program;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.SuiteCase;

/**
 * Runs a failed case again, while no other case is running. A failure counts only if it happens again, since the first
 * may have been caused by a busy machine or by the X server. Neither explains a crash, so that counts at once.
 */
final class FailureConfirmer {
    /** After this many cases of one cause have failed again, the rest are believed. Each could take seconds. */
    private static final int ENOUGH_REPEATS = 3;

    private final Program program;
    private final Map<String, Integer> repeats = new HashMap<>();

    /** False once any failure has not repeated. Every one is then run again. */
    private boolean isReliable = true;

    private TimeLimits limits;

    /** The causes for which a timeout has lasted through a longer limit, so that the program is not merely slow. */
    private final Set<String> confirmedCauses = new HashSet<>();

    FailureConfirmer(Program program, TimeLimits limits) {
        this.program = program;
        this.limits = limits;
    }

    /** Returns the result of the second run. If the failure was intermittent, the result also holds the first run. */
    CaseResult confirm(CaseResult failure) throws IOException, InterruptedException {
        boolean isEstablished = isReliable && repeats.getOrDefault(FailureCause.of(failure), 0) >= ENOUGH_REPEATS;
        if (failure.run().isCrashOrMemoryError() || isEstablished) {
            return failure;
        }
        SuiteCase suiteCase = failure.suiteCase();
        CaseResult second = new CaseRunner(program, limitsFor(failure)).run(suiteCase);
        RunResult run = second.run();
        isReliable &= !second.passed();
        if (!second.passed()) {
            repeats.merge(FailureCause.of(second), 1, Integer::sum);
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
