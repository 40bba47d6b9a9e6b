package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.Tint;

/**
 * The vector loops that add light. They do the arithmetic of {@link Tint#apply}, but on shorts. A channel
 * times its multiplier fits in one, so two multiplications do all three channels.
 */
final class VectorLight {
    private VectorLight() {}

    /**
     * Tints the first {@code count} pixels of a block that is one vector wide. Each lane has the tint of its own
     * column.
     */
    static void tintBlock(int[] block, int count, int[] tints, int[] visibilities, int fogColor, int column) {
        IntVector tint = IntVector.fromArray(INTS, tints, column);
        ShortVector redAndBlue = tint.lanewise(LSHR, Tint.RED_SHIFT)
                .lanewise(LSHL, Short.SIZE)
                .or(tint.and(Tint.MULTIPLIER_MASK))
                .reinterpretAsShorts();
        ShortVector green =
                tint.lanewise(LSHR, Tint.GREEN_SHIFT).and(Tint.MULTIPLIER_MASK).reinterpretAsShorts();
        IntVector fogShare = IntVector.broadcast(INTS, FogVisibility.FULLY_VISIBLE)
                .sub(IntVector.fromArray(INTS, visibilities, column));
        IntVector fogInRedAndBlue = fogShare.mul(fogColor & RED_AND_BLUE).add(ONE_HALF & RED_AND_BLUE);
        IntVector fogInGreen = fogShare.mul((fogColor & GREEN) >> 8).add((ONE_HALF & GREEN) >> 8);
        for (int i = 0; i < count; i += LANES) {
            IntVector pixel = IntVector.fromArray(INTS, block, i);
            ShortVector even = pixel.and(RED_AND_BLUE).reinterpretAsShorts().mul(redAndBlue);
            ShortVector odd =
                    pixel.lanewise(LSHR, 8).and(0xFF).reinterpretAsShorts().mul(green);
            even.reinterpretAsInts()
                    .add(fogInRedAndBlue)
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE)
                    .or(odd.reinterpretAsInts().add(fogInGreen).and(GREEN))
                    .or(pixel.and(ALPHA))
                    .intoArray(block, i);
        }
    }
}
