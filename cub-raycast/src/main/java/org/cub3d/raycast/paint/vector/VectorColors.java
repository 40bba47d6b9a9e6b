package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.LT;
import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import jdk.incubator.vector.IntVector;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.pixel.Tint;

/**
 * Arithmetic on vectors of colours. As in {@link Tint}, one multiplication handles both red and blue.
 */
final class VectorColors {
    private VectorColors() {}

    /**
     * Adds fog to the first {@code count} opaque pixels of an array, rounded up to whole vectors. Every vector uses the
     * same visibilities, one for each lane, which start at an index of their own array.
     */
    static void addFog(int[] pixels, int count, int fogColor, int[] visibilities, int firstVisibility) {
        IntVector visibility = IntVector.fromArray(INTS, visibilities, firstVisibility);
        IntVector fogShare =
                IntVector.broadcast(INTS, FogVisibility.FULLY_VISIBLE).sub(visibility);
        IntVector fogRedAndBlue = fogShare.mul(fogColor & RED_AND_BLUE).add(ONE_HALF & RED_AND_BLUE);
        IntVector fogGreen = fogShare.mul(fogColor & GREEN).add(ONE_HALF & GREEN);
        for (int i = 0; i < count; i += LANES) {
            IntVector pixel = IntVector.fromArray(INTS, pixels, i);
            IntVector redAndBlue = pixel.and(RED_AND_BLUE).mul(visibility).add(fogRedAndBlue);
            IntVector green = pixel.and(GREEN).mul(visibility).add(fogGreen);
            redAndBlue
                    .and(RED_AND_BLUE << 8)
                    .or(green.and(GREEN << 8))
                    .lanewise(LSHR, 8)
                    .or(ALPHA)
                    .intoArray(pixels, i);
        }
    }

    /** Does what {@link ScalarLoops#blend} does, to some adjacent vectors. In the frame, they are a stride apart. */
    static void blend(int[] row, int from, int[] pixels, int start, int stride, int vectorCount) {
        for (int i = 0; i < vectorCount; i++) {
            IntVector front = IntVector.fromArray(INTS, row, from + i * LANES);
            IntVector back = IntVector.fromArray(INTS, pixels, start + i * stride);
            IntVector alpha = front.lanewise(LSHR, 24);
            IntVector rest = IntVector.broadcast(INTS, 0xFF).sub(alpha);
            IntVector redAndBlue = front.and(RED_AND_BLUE)
                    .mul(alpha)
                    .add(back.and(RED_AND_BLUE).mul(rest))
                    .add(ONE_HALF & RED_AND_BLUE);
            IntVector green =
                    front.and(GREEN).mul(alpha).add(back.and(GREEN).mul(rest)).add(ONE_HALF & GREEN);
            redAndBlue = redAndBlue
                    .add(redAndBlue.lanewise(LSHR, 8).and(RED_AND_BLUE))
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE);
            green = green.add(green.lanewise(LSHR, 8).and(GREEN))
                    .lanewise(LSHR, 8)
                    .and(GREEN);
            redAndBlue.or(green).or(ALPHA).intoArray(pixels, start + i * stride);
        }
    }

    /** Does the same more quickly, for pixels that are each either transparent or opaque. */
    static void overlay(int[] block, int[] pixels, int start, int stride, int vectorCount) {
        for (int i = 0; i < vectorCount; i++) {
            IntVector front = IntVector.fromArray(INTS, block, i * LANES);
            IntVector.fromArray(INTS, pixels, start + i * stride)
                    .blend(front, front.compare(LT, 0))
                    .intoArray(pixels, start + i * stride);
        }
    }
}
