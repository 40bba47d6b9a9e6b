package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHL;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.ShortVector;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.Tint;

/**
 * Lights rows of ground on their way to the frame, on shorts as {@link VectorLight} does. A ramp is a quadratic, so two
 * additions move each channel on by a vector. That is done in the loop that writes the frame, which has to wait for
 * memory anyway.
 */
final class VectorRamps {
    private VectorRamps() {}

    /**
     * A ramp's last vector may draw over later columns, which the next ramp or a wall then covers, but not leave the
     * strip.
     */
    static void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow, Strip strip, int rowPair) {
        for (int ramp = 0; ramp < ramps.count; ramp++) {
            int from = ramps.bounds[ramp];
            int to = ramps.bounds[ramp + 1];
            int endOfVectors = Math.min(to, from + ((strip.to - from) & -LANES));
            start(ramps, ramp, from);
            lightPair(ramps, ramp, from, endOfVectors, upperRow, lowerRow, strip, rowPair);
            for (int column = endOfVectors; column < to; column++) {
                strip.upper[strip.upperStart(rowPair) + column] = ramps.light(ramp, column, upperRow[column]);
                strip.lower[strip.lowerStart(rowPair) + column] = ramps.light(ramp, column, lowerRow[column]);
            }
        }
    }

    /** Writes only the ramps' own columns. */
    static void lightSpan(LightRamps ramps, int[] row, int[] pixels, int rowStart) {
        for (int ramp = 0; ramp < ramps.count; ramp++) {
            int from = ramps.bounds[ramp];
            int to = ramps.bounds[ramp + 1];
            if (to - from < LANES) {
                for (int column = from; column < to; column++) {
                    pixels[rowStart + column] = ramps.light(ramp, column, row[column]);
                }
                continue;
            }
            int endOfVectors = to - (to - from) % LANES;
            start(ramps, ramp, from);
            lightRow(ramps, ramp, from, endOfVectors, row, pixels, rowStart);
            if (endOfVectors < to) {
                start(ramps, ramp, to - LANES); // The last vector overlaps the one before.
                lightRow(ramps, ramp, to - LANES, to, row, pixels, rowStart);
            }
        }
    }

    /** Stores each channel's multipliers for the vector at a column, and how much they grow by the next vector. */
    private static void start(LightRamps ramps, int ramp, int column) {
        int[] terms = ramps.terms;
        int[] state = ramps.scratch.rampState;
        IntVector t = IntVector.fromArray(INTS, LANE_NUMBERS, 0).add(column - LightRamps.originOf(ramps.bounds[ramp]));
        IntVector growthOfSquare = t.add(t).add(LANES).mul(LANES);
        for (int channel = 0; channel < 3; channel++) {
            int first = ramp * LightRamps.TERMS_PER_RAMP + 3 * channel;
            t.mul(terms[first + 2])
                    .add(terms[first + 1])
                    .mul(t)
                    .add(terms[first])
                    .intoArray(state, 2 * channel * LANES);
            growthOfSquare
                    .mul(terms[first + 2])
                    .add(LANES * terms[first + 1])
                    .intoArray(state, (2 * channel + 1) * LANES);
        }
    }

    /** Returns how much a channel's step grows from one vector to the next. */
    private static int curveOf(LightRamps ramps, int ramp, int channel) {
        return 2 * LANES * LANES * ramps.terms[ramp * LightRamps.TERMS_PER_RAMP + 3 * channel + 2];
    }

    /**
     * This is {@link #lightRow} for two rows, which share their multipliers. A helper that took vectors would allocate.
     */
    private static void lightPair(
            LightRamps ramps, int ramp, int from, int to, int[] upperRow, int[] lowerRow, Strip strip, int rowPair) {
        int[] upperPixels = strip.upper;
        int[] lowerPixels = strip.lower;
        int upperStart = strip.upperStart(rowPair);
        int lowerStart = strip.lowerStart(rowPair);
        int[] state = ramps.scratch.rampState;
        IntVector red = IntVector.fromArray(INTS, state, 0);
        IntVector redStep = IntVector.fromArray(INTS, state, LANES);
        IntVector green = IntVector.fromArray(INTS, state, 2 * LANES);
        IntVector greenStep = IntVector.fromArray(INTS, state, 3 * LANES);
        IntVector blue = IntVector.fromArray(INTS, state, 4 * LANES);
        IntVector blueStep = IntVector.fromArray(INTS, state, 5 * LANES);
        int redCurve = curveOf(ramps, ramp, 0);
        int greenCurve = curveOf(ramps, ramp, 1);
        int blueCurve = curveOf(ramps, ramp, 2);
        int fogInRedAndBlue = Tint.fogInRedAndBlue(ramps.fogColor, ramps.visibility);
        int fogInGreen = ALPHA | Tint.fogInGreen(ramps.fogColor, ramps.visibility) >>> 8;
        for (int column = from; column < to; column += LANES) {
            ShortVector even = red.lanewise(LSHR, LightRamps.FRACTION_BITS)
                    .lanewise(LSHL, Short.SIZE)
                    .or(blue.lanewise(LSHR, LightRamps.FRACTION_BITS))
                    .reinterpretAsShorts();
            ShortVector odd = green.lanewise(LSHR, LightRamps.FRACTION_BITS).reinterpretAsShorts();
            IntVector upper = IntVector.fromArray(INTS, upperRow, column);
            upper.and(RED_AND_BLUE)
                    .reinterpretAsShorts()
                    .mul(even)
                    .reinterpretAsInts()
                    .add(fogInRedAndBlue)
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE)
                    .or(upper.reinterpretAsShorts()
                            .lanewise(LSHR, 8)
                            .mul(odd)
                            .reinterpretAsInts()
                            .add(fogInGreen)
                            .and(ALPHA | GREEN))
                    .intoArray(upperPixels, upperStart + column);
            IntVector lower = IntVector.fromArray(INTS, lowerRow, column);
            lower.and(RED_AND_BLUE)
                    .reinterpretAsShorts()
                    .mul(even)
                    .reinterpretAsInts()
                    .add(fogInRedAndBlue)
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE)
                    .or(lower.reinterpretAsShorts()
                            .lanewise(LSHR, 8)
                            .mul(odd)
                            .reinterpretAsInts()
                            .add(fogInGreen)
                            .and(ALPHA | GREEN))
                    .intoArray(lowerPixels, lowerStart + column);
            red = red.add(redStep);
            green = green.add(greenStep);
            blue = blue.add(blueStep);
            redStep = redStep.add(redCurve);
            greenStep = greenStep.add(greenCurve);
            blueStep = blueStep.add(blueCurve);
        }
    }

    private static void lightRow(LightRamps ramps, int ramp, int from, int to, int[] row, int[] pixels, int rowStart) {
        int[] state = ramps.scratch.rampState;
        IntVector red = IntVector.fromArray(INTS, state, 0);
        IntVector redStep = IntVector.fromArray(INTS, state, LANES);
        IntVector green = IntVector.fromArray(INTS, state, 2 * LANES);
        IntVector greenStep = IntVector.fromArray(INTS, state, 3 * LANES);
        IntVector blue = IntVector.fromArray(INTS, state, 4 * LANES);
        IntVector blueStep = IntVector.fromArray(INTS, state, 5 * LANES);
        int redCurve = curveOf(ramps, ramp, 0);
        int greenCurve = curveOf(ramps, ramp, 1);
        int blueCurve = curveOf(ramps, ramp, 2);
        int fogInRedAndBlue = Tint.fogInRedAndBlue(ramps.fogColor, ramps.visibility);
        int fogInGreen = ALPHA | Tint.fogInGreen(ramps.fogColor, ramps.visibility) >>> 8;
        for (int column = from; column < to; column += LANES) {
            ShortVector even = red.lanewise(LSHR, LightRamps.FRACTION_BITS)
                    .lanewise(LSHL, Short.SIZE)
                    .or(blue.lanewise(LSHR, LightRamps.FRACTION_BITS))
                    .reinterpretAsShorts();
            ShortVector odd = green.lanewise(LSHR, LightRamps.FRACTION_BITS).reinterpretAsShorts();
            IntVector pixel = IntVector.fromArray(INTS, row, column);
            pixel.and(RED_AND_BLUE)
                    .reinterpretAsShorts()
                    .mul(even)
                    .reinterpretAsInts()
                    .add(fogInRedAndBlue)
                    .lanewise(LSHR, 8)
                    .and(RED_AND_BLUE)
                    .or(pixel.reinterpretAsShorts()
                            .lanewise(LSHR, 8)
                            .mul(odd)
                            .reinterpretAsInts()
                            .add(fogInGreen)
                            .and(ALPHA | GREEN))
                    .intoArray(pixels, rowStart + column);
            red = red.add(redStep);
            green = green.add(greenStep);
            blue = blue.add(blueStep);
            redStep = redStep.add(redCurve);
            greenStep = greenStep.add(greenCurve);
            blueStep = blueStep.add(blueCurve);
        }
    }
}
