package org.cub3d.format.overview;

import java.awt.Graphics2D;

/** Draws text on a picture. It is an interface so that tests need not depend on which fonts are installed. */
public interface Lettering {
    /** The alignment of text that starts at x. */
    double LEFT = 0;

    /** The alignment of text that is centred on x. */
    double CENTER = 0.5;

    /**
     * Draws one line of text in the current colour, centred vertically on y.
     *
     * @param alignment the fraction of the text's width that lies to the left of x
     * @param size the font size in pixels
     */
    void write(Graphics2D graphics, String text, double x, double y, double alignment, int size);
}
