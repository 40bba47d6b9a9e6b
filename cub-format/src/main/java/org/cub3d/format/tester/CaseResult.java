package org.cub3d.format.tester;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A case, and what the program did with it.
 *
 * @param suiteCase the case
 * @param run what the program did
 * @param shrunk for a generated case that failed, the result for the smallest file that was found to fail in the same
 *     way; otherwise null
 */
public record CaseResult(
        SuiteCase suiteCase, RunResult run, @Nullable CaseResult shrunk) {
    CaseResult(SuiteCase suiteCase, RunResult run) {
        this(suiteCase, run, null);
    }

    boolean passed() {
        return run.answer().satisfies(suiteCase.expectation());
    }

    /** Returns the result for the shrunk file if there is one, and otherwise this result. */
    CaseResult smallest() {
        return Objects.requireNonNullElse(shrunk, this);
    }
}
