package org.cub3d.swing.view;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;

/** Draws {@link Captions}. Where there are no fonts it draws nothing, and says so once. */
final class Overlay {
    private static final int SMALLEST_FONT = 13;
    private static final int LINES_IN_A_VIEW = 44;
    private static final double EMS_IN_A_LINE = 1.3;
    private static final Color PANEL = new Color(16, 16, 24);

    private boolean hasNoFonts;

    void draw(Captions captions, BufferedImage image, double scale) {
        if (hasNoFonts || captions.equals(Captions.NONE)) {
            return;
        }
        Graphics2D graphics = image.createGraphics();
        try {
            int usual = Math.max((int) (SMALLEST_FONT * scale), image.getHeight() / LINES_IN_A_VIEW);
            int fitting =
                    (int) (image.getHeight() / (EMS_IN_A_LINE * captions.panel().size() + 3));
            int em = Math.min(usual, Math.max(SMALLEST_FONT / 2, fitting));
            graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, em));
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            Dimension room = new Dimension(image.getWidth() - 2 * em, image.getHeight() - 2 * em);
            drawBox(graphics, captions.prompt(), room, 0.5, 0.7);
            drawBox(graphics, captions.banner(), room, 0.5, 0.3);
            drawBox(graphics, captions.panel(), room, 1, 0);
        } catch (InternalError | LinkageError | RuntimeException e) {
            // Java has no one way to say it, and no way to ask.
            hasNoFonts = true;
            System.err.println("There are no fonts here, so the game shows no text. Install fontconfig and a font.");
        } finally {
            graphics.dispose();
        }
    }

    /** The box is so far across and down the room that it has to move in. */
    private static void drawBox(Graphics2D graphics, List<String> text, Dimension room, double across, double down) {
        if (text.isEmpty()) {
            return;
        }
        int em = graphics.getFont().getSize();
        FontMetrics metrics = graphics.getFontMetrics();
        List<String> lines = wrap(text, Math.max(1, (room.width - 2 * em) / Math.max(1, metrics.charWidth('m'))));
        int width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0) + 2 * em;
        int height = lines.size() * metrics.getHeight() + em;
        int left = em + (int) (across * (room.width - width));
        int top = em + (int) (down * Math.max(0, room.height - height));
        graphics.setColor(PANEL);
        graphics.fillRect(left, top, width, height);
        graphics.setColor(Color.WHITE);
        for (int i = 0; i < lines.size(); i++) {
            graphics.drawString(lines.get(i), left + em, top + em / 2 + metrics.getAscent() + i * metrics.getHeight());
        }
    }

    private static List<String> wrap(List<String> text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String line : text) {
            String rest = line;
            while (rest.length() > columns) {
                int blank = rest.lastIndexOf(' ', columns);
                lines.add(rest.substring(0, blank > 0 ? blank : columns));
                rest = rest.substring(blank > 0 ? blank + 1 : columns);
            }
            lines.add(rest);
        }
        return lines;
    }
}
