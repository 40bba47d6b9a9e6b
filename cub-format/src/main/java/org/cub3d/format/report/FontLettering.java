package org.cub3d.format.report;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** Writes with the system's font, or does nothing on a machine that has none. */
public final class FontLettering implements Lettering {
    private boolean hasFonts = true;

    @Override
    public void write(Graphics2D graphics, String text, double x, double y, double alignment, int size) {
        if (!hasFonts) {
            return;
        }
        try {
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setFont(new Font(Font.MONOSPACED, Font.BOLD, size));
            graphics.drawString(
                    text, (float) (x - alignment * graphics.getFontMetrics().stringWidth(text)), (float)
                            (y + 0.36 * size));
        } catch (InternalError | LinkageError | RuntimeException e) {
            hasFonts = false; // Java's font manager fails in all three ways.
        }
    }
}
