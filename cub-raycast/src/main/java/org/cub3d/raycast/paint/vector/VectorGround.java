package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorShuffle;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.GroundRun;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Strip;

/**
 * Draws a row of floor and ceiling in two steps. The row is a straight line across the texture, and crosses far fewer
 * texels than it has pixels.
 *
 * <ol>
 *   <li>{@link #listTexels} walks along that line, as a ray walks through the map, and lists each texel that it enters.
 *       Fog is added to the list, so once for each texel and not for each pixel.
 *   <li>{@link #spreadTexels} finds each pixel's place in the list, which is the number of texel edges that the line
 *       has crossed by then. A vector of pixels needs at most a vector of the list, so one permutation colours it.
 * </ol>
 */
final class VectorGround {
    /**
     * With more texels than this for each pixel, listing them costs more than looking up each pixel. The limit was
     * measured with AVX-512, and with the narrower vectors of AVX2.
     */
    private static final double MAX_TEXELS_PER_PIXEL = LANES >= 16 ? 0.6 : 0.22;

    private VectorGround() {}

    /**
     * Both steps must agree on where the edges of texels are. They do only if the texture's sides are powers of two.
     */
    static boolean canDraw(GroundRun ground, GroundRun.Texels texture) {
        int width = texture.width();
        int height = texture.height();
        double texelsPerPixel =
                (Math.abs((long) ground.stepX) * width + Math.abs((long) ground.stepY) * height) * 0x1p-32;
        // Along a vector, each axis can cross one edge more than its share, and all the texels must fit in a vector.
        return Integer.bitCount(width) == 1
                && Integer.bitCount(height) == 1
                && Math.min(width, height) >= LANES
                && texelsPerPixel <= Math.min(MAX_TEXELS_PER_PIXEL, (LANES - 3.0) / (LANES - 1));
    }

    static void draw(GroundRun ground, Strip strip, int rowPair) {
        // Whole vectors are drawn. Any columns beyond the run are covered by walls afterwards.
        int lastBlock = strip.to - LANES;
        int from = Math.min(ground.from, lastBlock);
        int to = Math.min(strip.to, from + ((ground.to - from + LANES - 1) & -LANES));
        int upperStart = strip.upperStart(rowPair);
        int lowerStart = strip.lowerStart(rowPair);
        if (ground.isShared()) {
            listTexels(ground, ground.floor, from, to);
            spreadTexels(ground, ground.floor, from, to, strip.upper, upperStart, strip.lower, lowerStart);
        } else {
            int[] discardedRow = ground.scratch.texelIndices;
            listTexels(ground, ground.ceiling, from, to);
            spreadTexels(ground, ground.ceiling, from, to, strip.upper, upperStart, discardedRow, 0);
            listTexels(ground, ground.floor, from, to);
            spreadTexels(ground, ground.floor, from, to, discardedRow, 0, strip.lower, lowerStart);
        }
    }

    /** Returns the number of bits in a fraction of a cell that give the position within one texel. */
    private static int bitsWithinTexel(int side) {
        return Integer.numberOfLeadingZeros(side) + 1;
    }

    /** Returns how far into its texel a position is, measured from the edge that the line entered by. */
    private static int progress(int position, int step, int bits) {
        return (step < 0 ? ~position : position) & ((1 << bits) - 1);
    }

    /** Step 1. See {@code Ray} for the error term that chooses between a step along x and one along y. */
    private static void listTexels(GroundRun ground, GroundRun.Texels texture, int from, int to) {
        long[] pairs = texture.pairs();
        int[] upper = ground.scratch.upperRow;
        int[] lower = ground.scratch.lowerRow;
        int width = texture.width();
        int bitsX = bitsWithinTexel(width);
        int bitsY = bitsWithinTexel(texture.height());
        int startX = ground.startX + from * ground.stepX;
        int startY = ground.startY + from * ground.stepY;
        long progressX = progress(startX, ground.stepX, bitsX);
        long progressY = progress(startY, ground.stepY, bitsY);
        long speedX = Math.abs(ground.stepX);
        long speedY = Math.abs(ground.stepY);
        int count = 1
                + (int) (((progressX + (to - 1 - from) * speedX) >> bitsX)
                        + ((progressY + (to - 1 - from) * speedY) >> bitsY));

        long error = ((1L << bitsX) - progressX) * speedY - ((1L << bitsY) - progressY) * speedX;
        long errorPerY = -(speedX << bitsY);
        long errorCorrection = (speedY << bitsX) - errorPerY;
        int x = startX >>> bitsX;
        int rowStart = (startY >>> bitsY) * width;
        int stepX = Integer.signum(ground.stepX);
        int rowStep = Integer.signum(ground.stepY) * width;
        int rowMask = width * texture.height() - 1;
        for (int i = 0; i < count; i++) {
            long pair = pairs[(rowStart & rowMask) + (x & (width - 1))];
            upper[i] = PixelPair.upper(pair);
            lower[i] = PixelPair.lower(pair);
            long alongXMask = error >> 63;
            error += errorPerY + (errorCorrection & alongXMask);
            x += stepX & (int) alongXMask;
            rowStart += rowStep & ~(int) alongXMask;
        }
        if (ground.visibility < FogVisibility.FULLY_VISIBLE) {
            int[] visibilities = ground.scratch.texelIndices;
            Arrays.fill(visibilities, 0, LANES, ground.visibility);
            VectorColors.addFog(upper, count, ground.fogColor, visibilities, 0);
            VectorColors.addFog(lower, count, ground.fogColor, visibilities, 0);
        }
    }

    /** Step 2. */
    private static void spreadTexels(
            GroundRun ground,
            GroundRun.Texels texture,
            int from,
            int to,
            int[] upperPixels,
            int upperStart,
            int[] lowerPixels,
            int lowerStart) {
        int[] upper = ground.scratch.upperRow;
        int[] lower = ground.scratch.lowerRow;
        int bitsX = bitsWithinTexel(texture.width());
        int bitsY = bitsWithinTexel(texture.height());
        int speedX = Math.abs(ground.stepX);
        int speedY = Math.abs(ground.stepY);
        long progressX = progress(ground.startX + from * ground.stepX, ground.stepX, bitsX);
        long progressY = progress(ground.startY + from * ground.stepY, ground.stepY, bitsY);
        IntVector lanes = IntVector.fromArray(INTS, LANE_NUMBERS, 0);
        IntVector laneXs = lanes.mul(speedX);
        IntVector laneYs = lanes.mul(speedY);
        for (int next = from; next < to; next += LANES) {
            int column = Math.min(next, to - LANES);
            long x = progressX + (long) (column - from) * speedX;
            long y = progressY + (long) (column - from) * speedY;
            int firstTexel = (int) ((x >> bitsX) + (y >> bitsY));
            VectorShuffle<Integer> texels = laneXs.add((int) x & ((1 << bitsX) - 1))
                    .lanewise(LSHR, bitsX)
                    .add(laneYs.add((int) y & ((1 << bitsY) - 1)).lanewise(LSHR, bitsY))
                    .toShuffle();
            IntVector.fromArray(INTS, upper, firstTexel).rearrange(texels).intoArray(upperPixels, upperStart + column);
            IntVector.fromArray(INTS, lower, firstTexel).rearrange(texels).intoArray(lowerPixels, lowerStart + column);
        }
    }
}
