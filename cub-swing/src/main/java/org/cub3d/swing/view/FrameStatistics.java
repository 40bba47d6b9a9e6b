package org.cub3d.swing.view;

import java.util.Locale;

/** Measures the frame rate and the average frame times over each second. Only frames that are drawn are counted. */
final class FrameStatistics {
    private static final long NANOS_PER_SECOND = 1_000_000_000;
    private static final double NANOS_PER_MILLISECOND = 1e6;

    private boolean hasStarted;
    private long periodStart;
    private int frames;
    private long totalDrawNanos;
    private long totalShowNanos;
    private long longestDrawNanos;
    private String summary = "measuring...";

    /** Records how long one frame took to draw into the back buffer, and then to show on the screen. */
    void addFrame(long drawNanos, long showNanos) {
        frames++;
        totalDrawNanos += drawNanos;
        totalShowNanos += showNanos;
        longestDrawNanos = Math.max(longestDrawNanos, drawNanos);
    }

    /** Writes a new summary if a second has passed. Call this in every frame, whether or not it is drawn. */
    void updateSummary() {
        long now = System.nanoTime();
        if (!hasStarted) {
            hasStarted = true; // The time that the window takes to open is no part of the first second.
            periodStart = now - totalDrawNanos - totalShowNanos;
        }
        if (now - periodStart < NANOS_PER_SECOND) {
            return;
        }
        summary = String.format(
                Locale.ROOT,
                "%.0f fps, draw %.2f ms (longest %.1f), show %.2f ms",
                (double) frames * NANOS_PER_SECOND / (now - periodStart),
                averageMillis(totalDrawNanos),
                longestDrawNanos / NANOS_PER_MILLISECOND,
                averageMillis(totalShowNanos));
        periodStart = now;
        frames = 0;
        totalDrawNanos = 0;
        totalShowNanos = 0;
        longestDrawNanos = 0;
    }

    String summary() {
        return summary;
    }

    private double averageMillis(long totalNanos) {
        return totalNanos / NANOS_PER_MILLISECOND / Math.max(1, frames);
    }
}
