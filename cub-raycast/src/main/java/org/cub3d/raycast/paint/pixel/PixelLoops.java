package org.cub3d.raycast.paint.pixel;

/**
 * The renderer's inner loops, where most of a frame's time goes. They take only arrays and primitives, and know nothing
 * of the world or the camera. Unless a method says otherwise, it works on the columns from {@code from} up to, but not
 * including, {@code to}, and its int arrays are indexed by column.
 *
 * <p>A row of a wall or of the ground takes two loops: one computes the index of each texel, and {@link #fetchPairs}
 * then looks them up. The JIT compiler turns the first into SIMD instructions, which it could not do if that loop also
 * held the look-up.
 */
public final class PixelLoops {
    /** The most bits of a fraction that can be multiplied by a texture's side, of up to 4096, within an int. */
    private static final int GROUND_FRACTION_BITS = 19;

    private static final int OPAQUE = 0xFF;

    private PixelLoops() {}

    /**
     * Computes the texel that each column of a wall shows in one row pair.
     *
     * @param texelStarts for each column, the index of its texel on the horizon
     * @param texelSteps for each column, the fixed-point distance in texels that half a pixel covers
     * @param horizonPosition the fixed-point position of the horizon within that first texel
     * @param halfPixels the row pair's distance from the horizon, in half pixels
     * @param fractionBits the number of fraction bits in those fixed-point values
     * @param indices receives the results
     */
    public static void findWallTexels(
            int[] texelStarts,
            int[] texelSteps,
            int horizonPosition,
            int halfPixels,
            int fractionBits,
            int[] indices,
            int from,
            int to) {
        for (int column = from; column < to; column++) {
            int position = horizonPosition + halfPixels * texelSteps[column];
            indices[column] = texelStarts[column] + (position >>> fractionBits);
        }
    }

    /**
     * Computes the texel that each column of the ground shows in one row pair. Column {@code c} sees the point
     * {@code (startX + c * stepX, startY + c * stepY)}. Those are unsigned 32-bit fractions of a cell, so int overflow
     * makes the texture repeat in every cell.
     *
     * @param columnNumbers the numbers 0, 1, 2 and so on. The JIT compiler vectorises a loop that multiplies by a value
     *     from an array, but not one that multiplies by its own counter
     * @param indices receives the results
     */
    public static void findGroundTexels(
            int[] columnNumbers,
            int startX,
            int startY,
            int stepX,
            int stepY,
            int textureWidth,
            int textureHeight,
            int[] indices,
            int from,
            int to) {
        for (int column = from; column < to; column++) {
            int texelY = texelAt(startY + columnNumbers[column] * stepY, textureHeight);
            int texelX = texelAt(startX + columnNumbers[column] * stepX, textureWidth);
            indices[column] = texelY * textureWidth + texelX;
        }
    }

    /** Scales an unsigned 32-bit fraction to a whole number from 0 to {@code side - 1}. */
    private static int texelAt(int fraction, int side) {
        return ((fraction >>> (Integer.SIZE - GROUND_FRACTION_BITS)) * side) >>> GROUND_FRACTION_BITS;
    }

    /**
     * Looks up a {@link PixelPair} for each column, and writes its halves to two rows, which start at the given
     * offsets. If the two rows are the same, the lower half is the one that stays.
     */
    public static void fetchPairs(
            long[] pairs, int[] indices, int[] upper, int upperStart, int[] lower, int lowerStart, int from, int to) {
        for (int column = from; column < to; column++) {
            long pair = pairs[indices[column]];
            upper[upperStart + column] = PixelPair.upper(pair);
            lower[lowerStart + column] = PixelPair.lower(pair);
        }
    }

    /**
     * Draws part of one column of a wall, going up and down from the horizon at the same time.
     *
     * @param texelStart the index in {@code pairs} of the column's texel on the horizon
     * @param firstPosition the fixed-point distance in texels from there to the first pixel
     * @param stepPerRow the fixed-point distance in texels from one pixel to the next
     * @param firstUpper the index in {@code pixels} of the first pixel to draw above the horizon
     * @param firstLower the index of the first pixel to draw below it
     * @param endLower the index of the pixel below the last one to draw
     */
    public static void drawWallColumn(
            long[] pairs,
            int texelStart,
            int firstPosition,
            int stepPerRow,
            int fractionBits,
            int[] pixels,
            int frameWidth,
            int firstUpper,
            int firstLower,
            int endLower) {
        int position = firstPosition;
        int upper = firstUpper;
        for (int lower = firstLower; lower < endLower; lower += frameWidth) {
            long pair = pairs[texelStart + (position >>> fractionBits)];
            pixels[upper] = PixelPair.upper(pair);
            pixels[lower] = PixelPair.lower(pair);
            position += stepPerRow;
            upper -= frameWidth;
        }
    }

    /** Adds fog to pixels that are all at the same depth, as in a row of the ground or of a sprite. */
    public static void addFog(int[] row, int fogColor, int visibility, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = FogBlender.blend(row[column], fogColor, visibility);
        }
    }

    /** Adds fog to pixels that each have their own depth, as in a row of a wall. */
    public static void addFogByColumn(int[] row, int fogColor, int[] visibilities, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = FogBlender.blend(row[column], fogColor, visibilities[column]);
        }
    }

    /**
     * Scales one row of a sprite's texels into a row of pixels, and finds the runs of pixels that are not transparent.
     *
     * @param rowStart the index in {@code texels} of the row's first texel
     * @param texelXs for each column, which texel of the row it shows
     * @param row receives the pixels
     * @param runBounds receives two columns for each run: its first, and the one after its last
     * @return how many values were written to {@code runBounds}
     */
    public static int sampleSpriteRow(
            int[] texels, int rowStart, int[] texelXs, int[] row, int[] runBounds, int from, int to) {
        int boundCount = 0;
        boolean isInRun = false;
        for (int column = from; column < to; column++) {
            int texel = texels[rowStart + texelXs[column]];
            boolean isVisible = texel != 0;
            if (isVisible != isInRun) {
                runBounds[boundCount++] = column;
                isInRun = isVisible;
            }
            row[column] = texel;
        }
        if (isInRun) {
            runBounds[boundCount++] = to;
        }
        return boundCount;
    }

    /** Alpha-blends a row of translucent pixels over the row of the frame that starts at {@code rowStart}. */
    public static void blendSpriteRow(int[] row, int[] pixels, int rowStart, int from, int to) {
        for (int column = from; column < to; column++) {
            pixels[rowStart + column] = alphaBlend(row[column], pixels[rowStart + column]);
        }
    }

    private static int alphaBlend(int front, int back) {
        int alpha = front >>> 24;
        int result = OPAQUE;
        for (int shift = 16; shift >= 0; shift -= 8) {
            int weightedSum = ((front >> shift) & 0xFF) * alpha + ((back >> shift) & 0xFF) * (OPAQUE - alpha);
            result = (result << 8) | ((weightedSum + OPAQUE / 2) / OPAQUE);
        }
        return result;
    }
}
