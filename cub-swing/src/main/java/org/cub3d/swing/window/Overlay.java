package org.cub3d.swing.window;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The text over the view: the controls, the statistics, and a passing notice. */
final class Overlay {
    private static final List<String> CONTROLS = List.of(
            "W S, Up Down    walk",
            "A D             strafe",
            "Left Right      turn",
            "Mouse           click to capture, Tab to free",
            "E               open or shut a door",
            "Space, click    swing",
            "M               minimap",
            "F1, F3          controls, statistics",
            "F11, F12        full screen, screenshot",
            "Esc             quit");
    private static final long NOTICE_NANOS = 2_000_000_000;
    private static final int FONT_SIZE = 14;
    private static final Color PANEL = new Color(16, 16, 24);

    private final Supplier<List<String>> statistics;
    private boolean showsControls;
    private boolean showsStatistics;
    private String notice = "";
    private long noticeEnd = System.nanoTime();

    Overlay(Supplier<List<String>> statistics) {
        this.statistics = statistics;
    }

    void toggleControls() {
        showsControls = !showsControls;
    }

    void toggleStatistics() {
        showsStatistics = !showsStatistics;
    }

    void announce(String text) {
        notice = text;
        noticeEnd = System.nanoTime() + NOTICE_NANOS;
    }

    void draw(BufferedImage image, double scale) {
        List<String> lines = new ArrayList<>();
        if (showsControls) {
            lines.addAll(CONTROLS);
        }
        if (showsStatistics) {
            lines.addAll(statistics.get());
        }
        if (System.nanoTime() - noticeEnd < 0) {
            lines.add(notice);
        }
        if (!lines.isEmpty()) {
            drawPanel(image, lines, (int) (FONT_SIZE * scale));
        }
    }

    private static void drawPanel(BufferedImage image, List<String> lines, int em) {
        Graphics2D graphics = image.createGraphics();
        graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, em));
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        FontMetrics metrics = graphics.getFontMetrics();
        int width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0) + 2 * em;
        int left = Math.max(0, image.getWidth() - width - em);
        graphics.setColor(PANEL);
        graphics.fillRect(left, em, width, lines.size() * metrics.getHeight() + em);
        graphics.setColor(Color.WHITE);
        for (int i = 0; i < lines.size(); i++) {
            graphics.drawString(lines.get(i), left + em, em + em / 2 + metrics.getAscent() + i * metrics.getHeight());
        }
        graphics.dispose();
    }
}
