package org.cub3d.format.report;

import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** Writes on a picture, or does nothing on a machine with no fonts. */
final class Lettering {
    private final Graphics2D graphics;
    private boolean hasFonts = true;

    Lettering(Graphics2D graphics) {
        this.graphics = graphics;
        graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
    }

    /**
     * The text's middle is at y. {@code alignment} is 0 to start it at x, 0.5 to centre it there, and 1 to end it
     * there.
     */
    void write(String text, double x, double y, double alignment, int size, Color color) {
        if (!hasFonts) {
            return;
        }
        try {
            graphics.setFont(new Font(Font.MONOSPACED, Font.BOLD, size));
            graphics.setColor(color);
            graphics.drawString(
                    text, (float) (x - alignment * graphics.getFontMetrics().stringWidth(text)), (float)
                            (y + 0.36 * size));
        } catch (InternalError | LinkageError | RuntimeException e) {
            hasFonts = false; // Java's font manager fails in all three ways.
        }
    }
}
