package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.Tint;

/**
 * The vector loops that add light. They do the arithmetic of {@link Tint#apply}, but on shorts. A channel
 * times its multiplier fits in one, so two multiplications do all three channels.
 */
final class VectorLight {
    private VectorLight() {}

    /** Tints the first {@code count} pixels of a block that is one vector wide. Each lane has the tint of its own column. */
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

    /** Works out the multipliers of every ramp, for {@link #tintRow}. */
    static void findTints(LightRamps ramps) {
        for (int ramp = 0; ramp < ramps.count; ramp++) {
            findRedsAndBlues(ramps, ramp);
            findGreens(ramps, ramp);
        }
    }

    /**
     * A ramp is a quadratic, so two additions move it on by a vector. What is written beyond the end of the ramp is
     * overwritten by the next ramp, or never shown.
     */
    private static void findRedsAndBlues(LightRamps ramps, int ramp) {
        int[] terms = ramps.terms;
        int[] multipliers = ramps.scratch.redsAndBlues;
        int r = ramp * LightRamps.TERMS_PER_RAMP;
        int b = r + 6;
        int from = ramps.bounds[ramp];
        IntVector t = IntVector.fromArray(INTS, LANE_NUMBERS, 0).add(from - LightRamps.originOf(from));
        IntVector growthOfSquare = t.add(t).add(LANES).mul(LANES);
        IntVector red = t.mul(terms[r + 2]).add(terms[r + 1]).mul(t).add(terms[r]);
        IntVector blue = t.mul(terms[b + 2]).add(terms[b + 1]).mul(t).add(terms[b]);
        IntVector redStep = growthOfSquare.mul(terms[r + 2]).add(LANES * terms[r + 1]);
        IntVector blueStep = growthOfSquare.mul(terms[b + 2]).add(LANES * terms[b + 1]);
        int redCurve = 2 * LANES * LANES * terms[r + 2];
        int blueCurve = 2 * LANES * LANES * terms[b + 2];
        for (int column = from, to = ramps.bounds[ramp + 1]; column < to; column += LANES) {
            red.lanewise(LSHR, LightRamps.FRACTION_BITS)
                    .lanewise(LSHL, Short.SIZE)
                    .or(blue.lanewise(LSHR, LightRamps.FRACTION_BITS))
                    .intoArray(multipliers, column);
            red = red.add(redStep);
            blue = blue.add(blueStep);
            redStep = redStep.add(redCurve);
            blueStep = blueStep.add(blueCurve);
        }
    }

    private static void findGreens(LightRamps ramps, int ramp) {
        int[] terms = ramps.terms;
        int[] multipliers = ramps.scratch.greens;
        int g = ramp * LightRamps.TERMS_PER_RAMP + 3;
        int from = ramps.bounds[ramp];
        IntVector t = IntVector.fromArray(INTS, LANE_NUMBERS, 0).add(from - LightRamps.originOf(from));
        IntVector green = t.mul(terms[g + 2]).add(terms[g + 1]).mul(t).add(terms[g]);
        IntVector step = t.add(t).add(LANES).mul(LANES * terms[g + 2]).add(LANES * terms[g + 1]);
        int curve = 2 * LANES * LANES * terms[g + 2];
        for (int column = from, to = ramps.bounds[ramp + 1]; column < to; column += LANES) {
            green.lanewise(LSHR, LightRamps.FRACTION_BITS).intoArray(multipliers, column);
            green = green.add(step);
            step = step.add(curve);
        }
    }

    /** Lights the opaque columns of the ramps on the way from a buffer to a row of the frame. They must fill a vector. */
    static void tintRow(LightRamps ramps, int[] buffer, int[] pixels, int rowStart) {
        int[] redsAndBlues = ramps.scratch.redsAndBlues;
        int[] greens = ramps.scratch.greens;
        int fogInRedAndBlue = Tint.fogInRedAndBlue(ramps.fogColor, ramps.visibility);
        int fogInGreen = ALPHA | Tint.fogInGreen(ramps.fogColor, ramps.visibility) >>> 8;
        int to = ramps.bounds[ramps.count];
        for (int next = ramps.bounds[0]; next < to; next += LANES) {
            int column = Math.min(next, to - LANES); // The last vector overlaps the one before.
            IntVector pixel = IntVector.fromArray(INTS, buffer, column);
            ShortVector even = pixel.and(RED_AND_BLUE)
                    .reinterpretAsShorts()
                    .mul(IntVector.fromArray(INTS, redsAndBlues, column).reinterpretAsShorts());
            ShortVector odd = pixel.reinterpretAsShorts()
                    .lanewise(LSHR, 8)
                    .mul(IntVector.fromArray(INTS, greens, column).reinterpretAsShorts());
            even.reinterpretAsInts()
                    .add(fogInRedAndBlue)
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE)
                    .or(odd.reinterpretAsInts().add(fogInGreen).and(ALPHA | GREEN))
                    .intoArray(pixels, rowStart + column);
        }
    }
}
