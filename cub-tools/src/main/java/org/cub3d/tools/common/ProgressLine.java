package org.cub3d.tools.common;

import java.io.PrintWriter;
import java.util.Timer;
import java.util.TimerTask;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

/**
 * Shows how far a long run has got. A terminal gets one line that is rewritten. A file or a pipe gets a new line now
 * and then, so that someone who reads a log can see that the run is alive.
 */
public final class ProgressLine implements AutoCloseable {
    private static final long SECONDS_BETWEEN_LINES = 15;
    private static final int WIDTH = 60;

    private final PrintWriter err;
    private final boolean isTerminal;
    private final LongSupplier nanoClock;
    private final long startNanos;
    private final Timer timer = new Timer(true);
    private long lastLineSeconds;
    private String text = "Starting";
    private boolean isClosed;

    ProgressLine(PrintWriter err, boolean isTerminal, LongSupplier nanoClock) {
        this.err = err;
        this.isTerminal = isTerminal;
        this.nanoClock = nanoClock;
        this.startNanos = nanoClock.getAsLong();
    }

    /** Starts a line that also shows the time passing while one step takes long. */
    public static ProgressLine start(PrintWriter err) {
        ProgressLine line = new ProgressLine(err, StandardOutput.isTerminal(), System::nanoTime);
        TimerTask tick = new TimerTask() {
            @Override
            public void run() {
                line.print();
            }
        };
        line.timer.schedule(tick, 1000, 1000);
        return line;
    }

    public void show(int finished, int total, String things) {
        show(finished + " of " + total + " " + things);
    }

    public synchronized void show(String step) {
        text = step;
        print();
    }

    private synchronized void print() {
        long seconds = TimeUnit.NANOSECONDS.toSeconds(nanoClock.getAsLong() - startNanos);
        String line = text + " (" + seconds + " s)";
        if (isClosed) {
            return;
        } else if (isTerminal) {
            err.print("\r" + line + " ".repeat(Math.max(0, WIDTH - line.length())));
        } else if (seconds - lastLineSeconds >= SECONDS_BETWEEN_LINES) {
            lastLineSeconds = seconds;
            err.println(line);
        }
        err.flush();
    }

    /** Erases the line. */
    @Override
    public synchronized void close() {
        timer.cancel();
        if (isTerminal && !isClosed) {
            err.print("\r" + " ".repeat(WIDTH) + "\r");
            err.flush();
        }
        isClosed = true;
    }
}
