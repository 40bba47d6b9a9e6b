package org.cub3d.format.tester;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import org.cub3d.format.TestCase;

/**
 * What a program did with one case.
 *
 * @param exitCode {@link #STILL_RUNNING} if it was ended at the time limit
 * @param output the start of what it printed, safe to print
 */
public record Outcome(
        Answer answer, int exitCode, boolean saidError, String complaint, List<String> output, Duration time) {
    static final int STILL_RUNNING = -1;

    /** Java, like a shell, adds this to the number of the signal that a process died of. */
    private static final int SIGNALLED = 128;

    private static final int LAST_SIGNAL = 31;
    private static final Map<Integer, String> SIGNALS =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 13, "SIGPIPE");

    enum Answer {
        ACCEPTED,
        REFUSED,
        REFUSED_WITHOUT_MESSAGE,
        CRASHED,
        MEMORY_ERROR;

        String code() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }
    }

    static Answer answerOf(int exitCode, boolean saidError, OptionalInt memoryErrorCode) {
        if (memoryErrorCode.equals(OptionalInt.of(exitCode))) {
            return Answer.MEMORY_ERROR;
        }
        // Windows has no signals, and ends a crash with a negative status.
        if ((exitCode > SIGNALLED && exitCode <= SIGNALLED + LAST_SIGNAL) || exitCode < -255) {
            return Answer.CRASHED;
        }
        if (exitCode == STILL_RUNNING || (exitCode == 0 && !saidError)) {
            return Answer.ACCEPTED;
        }
        return saidError ? Answer.REFUSED : Answer.REFUSED_WITHOUT_MESSAGE;
    }

    boolean meets(TestCase.Expectation expectation) {
        return switch (expectation) {
            case VALID -> answer == Answer.ACCEPTED;
            case INVALID -> answer == Answer.REFUSED;
            case DISPUTED -> answer != Answer.CRASHED && answer != Answer.MEMORY_ERROR;
        };
    }

    String signal() {
        return SIGNALS.getOrDefault(
                exitCode - SIGNALLED, exitCode < 0 ? "status " + exitCode : "signal " + (exitCode - SIGNALLED));
    }
}
