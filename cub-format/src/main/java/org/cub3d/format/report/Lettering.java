package org.cub3d.format.report;

import java.awt.Graphics2D;

/** Writes on a picture. */
public interface Lettering {
    /** The text's middle is at y. {@code alignment} is 0 to start it at x, and 0.5 to centre it there. */
    void write(Graphics2D graphics, String text, double x, double y, double alignment, int size);
}
