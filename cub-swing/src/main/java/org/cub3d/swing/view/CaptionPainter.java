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

/** Draws {@link Captions} as boxes of text. On a system that has no fonts, it draws nothing and warns once. */
final class CaptionPainter {
    /** Where a box goes in the free space: (0, 0) is the top left corner, and (1, 1) the bottom right. */
    private record Anchor(double x, double y) {}

    private static final Anchor PROMPT_ANCHOR = new Anchor(0.5, 0.7);
    private static final Anchor BANNER_ANCHOR = new Anchor(0.5, 0.3);
    private static final Anchor PANEL_ANCHOR = new Anchor(1, 0);
    private static final Color BOX_COLOR = new Color(16, 16, 24);

    private static final int NORMAL_FONT_SIZE = 13;
    private static final int MIN_FONT_SIZE = 6;
    private static final int MAX_COLUMNS = 80;

    /** In a tall view, the font grows to the view's height divided by this. */
    private static final int VIEW_HEIGHT_IN_EMS = 44;

    private static final double LINE_HEIGHT_IN_EMS = 1.3;

    /** The margins above and below a box, plus the padding inside it. */
    private static final int VERTICAL_SPACING_IN_EMS = 3;

    private boolean areFontsMissing;

    void draw(Captions captions, BufferedImage image, double displayScale) {
        if (areFontsMissing || captions.equals(Captions.NONE)) {
            return;
        }
        Graphics2D graphics = image.createGraphics();
        try {
            int em = fontSize(
                    image.getHeight(), wrap(captions.panel(), MAX_COLUMNS).size(), displayScale);
            graphics.setFont(new Font(Font.MONOSPACED, Font.PLAIN, em));
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            Dimension insideMargins = new Dimension(image.getWidth() - 2 * em, image.getHeight() - 2 * em);
            drawBox(graphics, captions.prompt(), insideMargins, PROMPT_ANCHOR);
            drawBox(graphics, captions.banner(), insideMargins, BANNER_ANCHOR);
            drawBox(graphics, captions.panel(), insideMargins, PANEL_ANCHOR);
        } catch (InternalError | LinkageError | RuntimeException e) {
            // Java has no way to ask whether fonts are installed, and what it throws without them varies.
            areFontsMissing = true;
            System.err.println("There are no fonts here, so the game shows no text. Install fontconfig and a font.");
        } finally {
            graphics.dispose();
        }
    }

    /** Returns the font size in pixels, which is one em. It shrinks if the panel would not fit otherwise. */
    private static int fontSize(int viewHeight, int panelLines, double displayScale) {
        int preferred = Math.max((int) (NORMAL_FONT_SIZE * displayScale), viewHeight / VIEW_HEIGHT_IN_EMS);
        int largestThatFits = (int) (viewHeight / (LINE_HEIGHT_IN_EMS * panelLines + VERTICAL_SPACING_IN_EMS));
        return Math.min(preferred, Math.max(MIN_FONT_SIZE, largestThatFits));
    }

    private static void drawBox(Graphics2D graphics, List<String> text, Dimension space, Anchor anchor) {
        if (text.isEmpty()) {
            return;
        }
        int em = graphics.getFont().getSize();
        FontMetrics metrics = graphics.getFontMetrics();
        int columns = Math.max(1, Math.min(MAX_COLUMNS, (space.width - 2 * em) / Math.max(1, metrics.charWidth('m'))));
        List<String> lines = wrap(text, columns);

        int width = lines.stream().mapToInt(metrics::stringWidth).max().orElse(0) + 2 * em;
        int height = lines.size() * metrics.getHeight() + em;
        int left = em + (int) (anchor.x() * (space.width - width));
        int top = em + (int) (anchor.y() * Math.max(0, space.height - height));
        graphics.setColor(BOX_COLOR);
        graphics.fillRect(left, top, width, height);

        graphics.setColor(Color.WHITE);
        int baseline = top + em / 2 + metrics.getAscent();
        for (String line : lines) {
            graphics.drawString(line, left + em, baseline);
            baseline += metrics.getHeight();
        }
    }

    /** Breaks long lines at a space, or in the middle of a word that is longer than a line. */
    private static List<String> wrap(List<String> text, int columns) {
        List<String> lines = new ArrayList<>();
        for (String line : text) {
            String rest = line;
            while (rest.length() > columns) {
                int space = rest.lastIndexOf(' ', columns);
                lines.add(rest.substring(0, space > 0 ? space : columns));
                rest = rest.substring(space > 0 ? space + 1 : columns);
            }
            lines.add(rest);
        }
        return lines;
    }
}
