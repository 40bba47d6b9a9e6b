package org.cub3d.tools.tester;

import java.util.Objects;
import java.util.Optional;
import org.cub3d.tools.memory.MemoryReport;
import org.cub3d.tools.process.RunResult;
import org.cub3d.tools.suite.SuiteCase;
import org.jspecify.annotations.Nullable;

/**
 * A case, and what the program did with it.
 *
 * @param suiteCase the case
 * @param run what the program did
 * @param shrunk for a generated case that failed, the result for the smallest file that was found to fail in the same
 *     way; otherwise null
 * @param unrepeatedFailure for a case that passed only when it was run again, the first run; otherwise null
 */
public record CaseResult(
        SuiteCase suiteCase,
        RunResult run,
        @Nullable CaseResult shrunk,
        @Nullable RunResult unrepeatedFailure) {

    public CaseResult(SuiteCase suiteCase, RunResult run) {
        this(suiteCase, run, null, null);
    }

    CaseResult shrunkTo(@Nullable CaseResult smaller) {
        return new CaseResult(suiteCase, run, smaller, unrepeatedFailure);
    }

    CaseResult explainedBy(MemoryReport report) {
        return new CaseResult(
                suiteCase,
                run.explainedBy(report),
                shrunk == null ? null : shrunk.explainedBy(report),
                unrepeatedFailure);
    }

    CaseResult after(RunResult failure) {
        return new CaseResult(suiteCase, run, shrunk, failure);
    }

    boolean passed() {
        return run.answer().satisfies(suiteCase.expectation());
    }

    /** Returns the first run of a case that failed once and then passed. */
    Optional<CaseResult> intermittentFailure() {
        return Optional.ofNullable(unrepeatedFailure).map(first -> new CaseResult(suiteCase, first));
    }

    /** Returns the result for the shrunk file if there is one, and otherwise this result. */
    CaseResult smallest() {
        return Objects.requireNonNullElse(shrunk, this);
    }
}
