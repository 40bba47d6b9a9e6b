package org.cub3d.tools.common;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Shows how far a long run has got. A terminal gets one line that is rewritten. A file or a pipe gets a new line now
 * and then, so that someone who reads a log can see that the run is alive.
 */
public final class ProgressLine {
    private static final long NANOS_BETWEEN_LINES = TimeUnit.SECONDS.toNanos(15);

    private final PrintWriter err;
    private final boolean isTerminal;
    private final LongSupplier nanoClock;
    private long lastLineNanos;

    public ProgressLine(PrintWriter err, boolean isTerminal, LongSupplier nanoClock) {
        this.err = err;
        this.isTerminal = isTerminal;
        this.nanoClock = nanoClock;
        this.lastLineNanos = nanoClock.getAsLong();
    }

    public void show(int finished, int total, String things) {
        String text = finished + " of " + total + " " + things;
        if (isTerminal) {
            err.print("\r" + text);
        } else if (nanoClock.getAsLong() - lastLineNanos >= NANOS_BETWEEN_LINES) {
            lastLineNanos = nanoClock.getAsLong();
            err.println(text);
        }
        err.flush();
    }

    public void erase() {
        if (isTerminal) {
            err.printf("\r%30s\r", "");
        }
    }
}
