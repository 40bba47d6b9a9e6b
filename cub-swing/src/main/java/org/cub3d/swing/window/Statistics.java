package org.cub3d.swing.window;

import java.util.Locale;

/** Frame times, averaged over each second. */
final class Statistics {
    private static final long SECOND = 1_000_000_000;

    private long periodStart = System.nanoTime();
    private int frames;
    private long drawNanos;
    private long showNanos;
    private String summary = "measuring...";

    /** Takes a frame's three moments, and tells whether there is a new summary. */
    boolean add(long started, long drawn, long shown) {
        frames++;
        drawNanos += drawn - started;
        showNanos += shown - drawn;
        if (shown - periodStart < SECOND) {
            return false;
        }
        summary = String.format(
                Locale.ROOT,
                "%.0f fps, draw %.2f ms, show %.2f ms",
                (double) frames * SECOND / (shown - periodStart),
                drawNanos / 1e6 / frames,
                showNanos / 1e6 / frames);
        periodStart = shown;
        frames = 0;
        drawNanos = 0;
        showNanos = 0;
        return true;
    }

    String summary() {
        return summary;
    }
}
