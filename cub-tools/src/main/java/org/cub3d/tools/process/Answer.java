package org.cub3d.tools.process;

import org.cub3d.tools.TestCase.Expectation;
import org.cub3d.tools.output.Codes;

/** What a program did with a case, as far as its output and exit status show. */
public enum Answer {
    /** It was still running at the time limit, as a game would be, or it exited with 0 and did not print Error. */
    ACCEPTED,
    /** It printed Error and exited. */
    REFUSED,
    /** It exited with a code other than 0, but did not print Error. */
    REFUSED_WITHOUT_MESSAGE,
    /** It was killed by a signal. */
    CRASHED,
    /** A sanitizer or Valgrind found an error. */
    MEMORY_ERROR;

    static Answer of(ExitStatus status, boolean printedError) {
        if (status.isCrash()) {
            return CRASHED;
        }
        if (status.timedOut() || (status.isZero() && !printedError)) {
            return ACCEPTED;
        }
        return printedError ? REFUSED : REFUSED_WITHOUT_MESSAGE;
    }

    public boolean satisfies(Expectation expectation) {
        return switch (expectation) {
            case VALID -> this == ACCEPTED;
            case INVALID -> this == REFUSED;
            case DISPUTED -> this != CRASHED && this != MEMORY_ERROR;
        };
    }

    /** Returns the name that the JSON report uses. */
    public String code() {
        return Codes.of(this);
    }
}
