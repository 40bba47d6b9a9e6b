package org.cub3d.format.overview;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;

/** Draws text in the system's monospaced font. On a machine with no fonts, it draws nothing. */
public final class FontLettering implements Lettering {
    /** About half the height of a capital letter, as a fraction of the font size. */
    private static final double MIDDLE_TO_BASELINE = 0.36;

    private boolean hasFonts = true;

    @Override
    public void write(Graphics2D graphics, String text, double x, double y, double alignment, int size) {
        if (!hasFonts) {
            return;
        }
        try {
            graphics.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
            graphics.setFont(new Font(Font.MONOSPACED, Font.BOLD, size));
            double left = x - alignment * graphics.getFontMetrics().stringWidth(text);
            double baseline = y + MIDDLE_TO_BASELINE * size;
            graphics.drawString(text, (float) left, (float) baseline);
        } catch (InternalError | LinkageError | RuntimeException e) {
            hasFonts = false; // Java can throw any of these when fonts or font libraries are missing.
        }
    }
}
