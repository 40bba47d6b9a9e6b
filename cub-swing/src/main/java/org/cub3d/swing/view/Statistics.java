package org.cub3d.swing.view;

import java.util.Locale;

/** Frame times, averaged over each second. Frames that are skipped, since nothing moved, do not count. */
final class Statistics {
    private static final long SECOND = 1_000_000_000;

    private long periodStart = System.nanoTime();
    private int frames;
    private long drawNanos;
    private long showNanos;
    private String summary = "measuring...";

    /** Takes a frame's three moments. */
    void add(long started, long drawn, long shown) {
        frames++;
        drawNanos += drawn - started;
        showNanos += shown - drawn;
    }

    /** Call once for each frame, drawn or not. */
    void update() {
        long now = System.nanoTime();
        if (now - periodStart >= SECOND) {
            summary = String.format(
                    Locale.ROOT,
                    "%.0f fps, draw %.2f ms, show %.2f ms",
                    (double) frames * SECOND / (now - periodStart),
                    drawNanos / 1e6 / Math.max(1, frames),
                    showNanos / 1e6 / Math.max(1, frames));
            periodStart = now;
            frames = 0;
            drawNanos = 0;
            showNanos = 0;
        }
    }

    String summary() {
        return summary;
    }
}
