package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import jdk.incubator.vector.IntVector;
import org.cub3d.raycast.paint.pixel.FogBlender;
import org.cub3d.raycast.paint.pixel.ScalarLoops;

/** Arithmetic on vectors of colours. As in {@link FogBlender}, one multiplication handles two channels. */
final class VectorColors {
    private static final int EVERY_OTHER_BYTE = 0x00FF00FF;
    private static final int GREEN = 0x0000FF00;
    private static final int OPAQUE = 0xFF000000;

    /** Half of 256 in both channels. Adding it makes the division by 256 round to the nearest whole number. */
    private static final int ONE_HALF = 0x00800080;

    private VectorColors() {}

    /**
     * Adds fog to the first {@code count} opaque pixels of an array, rounded up to whole vectors. Every vector uses the same
     * visibilities, one for each lane, which start at an index of their own array.
     */
    static void addFog(int[] pixels, int count, int fogColor, int[] visibilities, int firstVisibility) {
        IntVector visibility = IntVector.fromArray(INTS, visibilities, firstVisibility);
        IntVector fogShare = IntVector.broadcast(INTS, FogBlender.FULLY_VISIBLE).sub(visibility);
        IntVector fogRedAndBlue = fogShare.mul(fogColor & EVERY_OTHER_BYTE).add(ONE_HALF);
        IntVector fogAlphaAndGreen =
                fogShare.mul((OPAQUE | fogColor) >>> 8 & EVERY_OTHER_BYTE).add(ONE_HALF);
        for (int i = 0; i < count; i += LANES) {
            IntVector pixel = IntVector.fromArray(INTS, pixels, i);
            IntVector redAndBlue = pixel.and(EVERY_OTHER_BYTE).mul(visibility).add(fogRedAndBlue);
            IntVector alphaAndGreen = pixel.lanewise(LSHR, 8)
                    .and(EVERY_OTHER_BYTE)
                    .mul(visibility)
                    .add(fogAlphaAndGreen);
            redAndBlue
                    .lanewise(LSHR, 8)
                    .and(EVERY_OTHER_BYTE)
                    .or(alphaAndGreen.and(~EVERY_OTHER_BYTE))
                    .intoArray(pixels, i);
        }
    }

    /** Does what {@link ScalarLoops#blend} does, to a range that is a whole number of vectors long. */
    static void blend(int[] row, int[] pixels, int rowStart, int from, int to) {
        for (int column = from; column < to; column += LANES) {
            IntVector front = IntVector.fromArray(INTS, row, column);
            IntVector back = IntVector.fromArray(INTS, pixels, rowStart + column);
            IntVector alpha = front.lanewise(LSHR, 24);
            IntVector rest = IntVector.broadcast(INTS, 0xFF).sub(alpha);
            IntVector redAndBlue = front.and(EVERY_OTHER_BYTE)
                    .mul(alpha)
                    .add(back.and(EVERY_OTHER_BYTE).mul(rest))
                    .add(ONE_HALF);
            IntVector green =
                    front.and(GREEN).mul(alpha).add(back.and(GREEN).mul(rest)).add(ONE_HALF << 8 & GREEN);
            redAndBlue = redAndBlue
                    .add(redAndBlue.lanewise(LSHR, 8).and(EVERY_OTHER_BYTE))
                    .lanewise(LSHR, 8)
                    .and(EVERY_OTHER_BYTE);
            green = green.add(green.lanewise(LSHR, 8).and(GREEN))
                    .lanewise(LSHR, 8)
                    .and(GREEN);
            redAndBlue.or(green).or(OPAQUE).intoArray(pixels, rowStart + column);
        }
    }
}
