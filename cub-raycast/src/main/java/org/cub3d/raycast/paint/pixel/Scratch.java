package org.cub3d.raycast.paint.pixel;

import java.util.stream.IntStream;

/**
 * Working arrays for {@link PixelLoops}, indexed by column. The painters of one band share them so that they stay in
 * the CPU's cache. Their contents mean nothing from one call of a painter to the next.
 */
public final class Scratch {
    /** The most rows of pixels that one block of a face has. */
    public static final int FACE_BLOCK_HEIGHT = 64;

    /** This is 16 KB, so that a block stays in the CPU's first-level cache. */
    private static final int MAX_BLOCK_TEXELS = 4096;

    /** Where in its texture each column's texel is. */
    public final int[] texelIndices;

    // The two rows of a row pair, before they are copied to the frame.
    public final int[] upperRow;
    public final int[] lowerRow;

    /**
     * The numbers 0, 1, 2 and so on. The JIT compiler vectorises a loop that multiplies by a value from an array, but
     * not one that multiplies by its own counter.
     */
    final int[] columnNumbers;

    /** The rows of texels that one block of a wall or a face shows. Only the vector loops use it. */
    public final int[] block = new int[MAX_BLOCK_TEXELS];

    /** The pixels of one block of a panel, before they are blended. */
    public final int[] panelBlock = new int[FACE_BLOCK_HEIGHT * PixelLoops.MAX_LANES];

    /** Where a light ramp has got to: two vectors for each channel. */
    public final int[] rampState = new int[6 * PixelLoops.MAX_LANES];

    public Scratch(int maxWidth) {
        columnNumbers = IntStream.range(0, maxWidth).toArray();
        texelIndices = new int[maxWidth + PixelLoops.MAX_LANES];
        upperRow = new int[maxWidth + PixelLoops.MAX_LANES];
        lowerRow = new int[maxWidth + PixelLoops.MAX_LANES];
    }
}
