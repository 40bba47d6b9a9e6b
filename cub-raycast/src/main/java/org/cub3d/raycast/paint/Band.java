package org.cub3d.raycast.paint;

import org.cub3d.raycast.paint.sprite.VisibleSprites;

/**
 * Draws a range of adjacent columns of a frame. With one thread, one band is the whole frame. With more, each thread
 * has its own band, with its own working arrays. {@link FlatBand} draws a level with no heights, and {@link BoxBand}
 * any other.
 */
interface Band {
    /** Casts the rays of a range of columns, and collects the nearest sprites. It paints nothing. */
    void findVisible(int from, int to, int spriteLimit);

    /** Returns the sprites that were collected. They can be thinned out before {@link #paint}. */
    VisibleSprites sprites();

    /** Paints what was found. */
    void paint();

    /** Returns the label of one pixel of what was found, in place of painting it. */
    int labelAt(int column, int row);

    /** Returns the depth of a column of the last frame, as {@code Renderer.depth} defines it. */
    double depth(int column);

    /** Returns true if this band of the last frame showed an animated wall or sprite. */
    boolean sawAnimation();
}
