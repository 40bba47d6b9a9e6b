package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.BLUE;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import jdk.incubator.vector.IntVector;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.pixel.WallRun;

/** The vector loops that add light. They do the arithmetic of {@link Tint#apply}, on opaque pixels. */
final class VectorLight {
    private VectorLight() {}

    /** Tints the first {@code count} pixels of a wall's block. Each lane has the tint of its own column. */
    static void tintBlock(WallRun wall, int count, int column) {
        int[] block = wall.scratch.block;
        IntVector tints = IntVector.fromArray(INTS, wall.tints, column);
        IntVector red = tints.lanewise(LSHR, Tint.RED_SHIFT);
        IntVector green = tints.lanewise(LSHR, Tint.GREEN_SHIFT).and(Tint.MULTIPLIER_MASK);
        IntVector blue = tints.and(Tint.MULTIPLIER_MASK);
        IntVector fogShare = IntVector.broadcast(INTS, FogVisibility.FULLY_VISIBLE)
                .sub(IntVector.fromArray(INTS, wall.visibilities, column));
        IntVector fogInRedAndBlue =
                fogShare.mul(wall.fog.color() & RED_AND_BLUE).add(ONE_HALF & RED_AND_BLUE);
        IntVector fogInGreen = fogShare.mul(wall.fog.color() & GREEN).add(ONE_HALF & GREEN);
        for (int i = 0; i < count; i += LANES) {
            IntVector pixel = IntVector.fromArray(INTS, block, i);
            pixel.and(RED)
                    .mul(red)
                    .add(pixel.and(BLUE).mul(blue))
                    .add(fogInRedAndBlue)
                    .and(RED_AND_BLUE << 8)
                    .or(pixel.and(GREEN).mul(green).add(fogInGreen).and(GREEN << 8))
                    .lanewise(LSHR, 8)
                    .or(ALPHA)
                    .intoArray(block, i);
        }
    }

    static void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow, Strip strip, int rowPair) {
        int[] tints = ramps.scratch.texelIndices;
        for (int ramp = 0; ramp < ramps.count; ramp++) {
            findTints(ramps, ramp, tints);
        }
        int from = ramps.bounds[0];
        int to = ramps.bounds[ramps.count];
        // The last vector may run past the ramps, but not past the strip.
        int end = from + Math.min((to - from + LANES - 1) & -LANES, (strip.to - from) & -LANES);
        tintGround(ramps, upperRow, strip.upper, strip.upperStart(rowPair), from, end);
        tintGround(ramps, lowerRow, strip.lower, strip.lowerStart(rowPair), from, end);
        for (int column = end; column < to; column++) {
            long pair = PixelPair.of(lowerRow[column], upperRow[column]);
            pair = Tint.applyToPair(
                    pair, tints[column], PixelPair.of(ramps.fogColor, ramps.fogColor), ramps.visibility);
            strip.upper[strip.upperStart(rowPair) + column] = PixelPair.upper(pair);
            strip.lower[strip.lowerStart(rowPair) + column] = PixelPair.lower(pair);
        }
    }

    /** Writes whole vectors. Any tints beyond the end of the ramp are overwritten by the next ramp, or never shown. */
    private static void findTints(LightRamps ramps, int ramp, int[] tints) {
        int[] terms = ramps.terms;
        int first = ramp * LightRamps.TERMS_PER_RAMP;
        int origin = LightRamps.originOf(ramps.bounds[ramp]);
        IntVector lanes = IntVector.fromArray(INTS, LANE_NUMBERS, 0);
        for (int column = ramps.bounds[ramp], to = ramps.bounds[ramp + 1]; column < to; column += LANES) {
            IntVector t = lanes.add(column - origin);
            IntVector red = t.mul(terms[first + 2]).add(terms[first + 1]).mul(t).add(terms[first]);
            IntVector green =
                    t.mul(terms[first + 5]).add(terms[first + 4]).mul(t).add(terms[first + 3]);
            IntVector blue =
                    t.mul(terms[first + 8]).add(terms[first + 7]).mul(t).add(terms[first + 6]);
            red.lanewise(LSHR, LightRamps.FRACTION_BITS - Tint.RED_SHIFT)
                    .and(Tint.MULTIPLIER_MASK << Tint.RED_SHIFT)
                    .or(green.lanewise(LSHR, LightRamps.FRACTION_BITS - Tint.GREEN_SHIFT)
                            .and(Tint.MULTIPLIER_MASK << Tint.GREEN_SHIFT))
                    .or(blue.lanewise(LSHR, LightRamps.FRACTION_BITS))
                    .intoArray(tints, column);
        }
    }

    private static void tintGround(LightRamps ramps, int[] row, int[] pixels, int rowStart, int from, int to) {
        int[] tints = ramps.scratch.texelIndices;
        int fogInRedAndBlue = Tint.fogInRedAndBlue(ramps.fogColor, ramps.visibility);
        int fogInGreen = Tint.fogInGreen(ramps.fogColor, ramps.visibility);
        for (int column = from; column < to; column += LANES) {
            IntVector tint = IntVector.fromArray(INTS, tints, column);
            IntVector pixel = IntVector.fromArray(INTS, row, column);
            IntVector redAndBlue = pixel.and(RED)
                    .mul(tint.lanewise(LSHR, Tint.RED_SHIFT))
                    .add(pixel.and(BLUE).mul(tint.and(Tint.MULTIPLIER_MASK)))
                    .add(fogInRedAndBlue);
            IntVector green = pixel.and(GREEN)
                    .mul(tint.lanewise(LSHR, Tint.GREEN_SHIFT).and(Tint.MULTIPLIER_MASK))
                    .add(fogInGreen);
            redAndBlue
                    .and(RED_AND_BLUE << 8)
                    .or(green.and(GREEN << 8))
                    .lanewise(LSHR, 8)
                    .or(ALPHA)
                    .intoArray(pixels, rowStart + column);
        }
    }
}
