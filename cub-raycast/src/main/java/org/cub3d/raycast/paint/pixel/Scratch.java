package org.cub3d.raycast.paint.pixel;

/**
 * Working arrays for {@link PixelLoops}, indexed by column. The painters of one band share them so that they stay in
 * the CPU's cache. Their contents mean nothing from one call of a painter to the next.
 */
public final class Scratch {
    /** Where in its texture each column's texel is. */
    public final int[] texelIndices;

    // The two rows of a row pair, before they are copied to the frame.
    public final int[] upperRow;
    public final int[] lowerRow;

    public Scratch(int maxWidth) {
        texelIndices = new int[maxWidth];
        upperRow = new int[maxWidth];
        lowerRow = new int[maxWidth];
    }
}
