package org.cub3d.tools.process;

import java.util.Map;
import java.util.OptionalInt;

/**
 * How a process ended.
 *
 * @param code its exit code, or empty if it was still running at the time limit
 */
public record ExitStatus(OptionalInt code) {
    public static final ExitStatus TIMED_OUT = new ExitStatus(OptionalInt.empty());

    /** Like a shell, Java reports death by a signal as this number plus the number of the signal. */
    private static final int SIGNAL_OFFSET = 128;

    private static final int MAX_SIGNAL = 31;
    private static final Map<Integer, String> SIGNAL_NAMES =
            Map.of(4, "SIGILL", 6, "SIGABRT", 8, "SIGFPE", 9, "SIGKILL", 11, "SIGSEGV", 13, "SIGPIPE");

    /** Windows has no signals, and reports a crash as a negative code below any that a program would choose. */
    private static final int MIN_ORDINARY_CODE = -255;

    public static ExitStatus of(int code) {
        // Windows reports exit(-1) as -1, where other systems report 255.
        return new ExitStatus(OptionalInt.of(code == -1 ? 255 : code));
    }

    public boolean timedOut() {
        return code.isEmpty();
    }

    public boolean isZero() {
        return code.equals(OptionalInt.of(0));
    }

    boolean isCrash() {
        if (timedOut()) {
            return false;
        }
        int signal = code.getAsInt() - SIGNAL_OFFSET;
        return (signal >= 1 && signal <= MAX_SIGNAL) || code.getAsInt() < MIN_ORDINARY_CODE;
    }

    /** Returns a name for a crash, such as {@code SIGSEGV}. */
    public String crashName() {
        int value = code.orElseThrow();
        int signal = value - SIGNAL_OFFSET;
        return value < 0 ? "status " + value : SIGNAL_NAMES.getOrDefault(signal, "signal " + signal);
    }
}
