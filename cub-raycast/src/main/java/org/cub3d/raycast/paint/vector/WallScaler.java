package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.WallRun;

/**
 * The loops that draw one block of a wall, which is one vector wide and one strip tall. Scaling a picture can be done
 * one axis at a time, so a block takes two steps.
 *
 * <ol>
 *   <li>{@link #scaleAcross} permutes each row of texels that the block shows, so that every lane holds the texel of
 *       its own column. Fog is added to these rows, so once for each row of texels and not for each row of pixels.
 *   <li>{@link #scaleDown} makes each row of pixels from them. The farther columns are further into the texture, so a
 *       row of pixels takes its lanes from a few adjacent rows of texels. The <em>lead</em> is the most rows of texels
 *       by which the farthest column can be ahead of the nearest.
 * </ol>
 */
final class WallScaler {
    /** The greatest lead that {@link #scaleDown} is written out for. A loop over the lead would be slower. */
    static final int MAX_LEAD = 3;

    private WallScaler() {}

    /**
     * Step 1, for the columns whose texels lie in a window that is one vector wide. Each row of the block is a vector
     * of lower pixels and then a vector of upper ones.
     */
    static void scaleAcross(WallRun wall, int column, int windowX, int firstRow, int rowCount) {
        int[] texels = wall.rows;
        int[] block = wall.scratch.block;
        int stride = wall.rowStride;
        IntVector offsets = IntVector.fromArray(INTS, wall.texelXs, column).sub(windowX);
        int source = 2 * firstRow * stride + windowX;
        for (int target = 0; target < 2 * rowCount * LANES; target += LANES, source += stride) {
            IntVector scaled = IntVector.fromArray(INTS, texels, source)
                    .rearrange(offsets.and(LANES - 1).toShuffle());
            IntVector.fromArray(INTS, block, target)
                    .blend(scaled, offsets.compare(GE, 0))
                    .intoArray(block, target);
        }
    }

    /** Step 2, for the row pairs in which every lane is wall. */
    static void scaleDown(WallRun wall, Strip strip, int column, int nearStep, int firstRow, int lead, int endPair) {
        int[] block = wall.scratch.block;
        int bits = wall.fractionBits;
        IntVector steps = IntVector.fromArray(INTS, wall.texelSteps, column);
        for (int rowPair = strip.firstPair; rowPair < endPair; rowPair++) {
            int halfPixels = strip.halfPixels(rowPair);
            int nearRow = (wall.horizonPosition + halfPixels * nearStep) >>> bits;
            IntVector rows = steps.mul(halfPixels).add(wall.horizonPosition).lanewise(LSHR, bits);
            int source = (nearRow - firstRow) * 2 * LANES;
            IntVector lower = IntVector.fromArray(INTS, block, source);
            IntVector upper = IntVector.fromArray(INTS, block, source + LANES);
            VectorMask<Integer> isOneAhead = rows.compare(GT, nearRow);
            lower = lower.blend(IntVector.fromArray(INTS, block, source + 2 * LANES), isOneAhead);
            upper = upper.blend(IntVector.fromArray(INTS, block, source + 3 * LANES), isOneAhead);
            if (lead > 1) {
                VectorMask<Integer> isTwoAhead = rows.compare(GT, nearRow + 1);
                lower = lower.blend(IntVector.fromArray(INTS, block, source + 4 * LANES), isTwoAhead);
                upper = upper.blend(IntVector.fromArray(INTS, block, source + 5 * LANES), isTwoAhead);
                VectorMask<Integer> isThreeAhead = rows.compare(GT, nearRow + 2);
                lower = lower.blend(IntVector.fromArray(INTS, block, source + 6 * LANES), isThreeAhead);
                upper = upper.blend(IntVector.fromArray(INTS, block, source + 7 * LANES), isThreeAhead);
            }
            upper.intoArray(strip.upper, strip.upperStart(rowPair) + column);
            lower.intoArray(strip.lower, strip.lowerStart(rowPair) + column);
        }
    }

    /**
     * Step 2, for the row pairs in which some lanes are beyond the wall's edge. Those keep the pixels that they have.
     */
    static void scaleDownAtEdge(
            WallRun wall,
            Strip strip,
            int column,
            int from,
            int to,
            int nearStep,
            int firstRow,
            int lead,
            int firstPair,
            int endPair) {
        int[] block = wall.scratch.block;
        int bits = wall.fractionBits;
        IntVector steps = IntVector.fromArray(INTS, wall.texelSteps, column);
        IntVector lanes = IntVector.fromArray(INTS, LANE_NUMBERS, 0);
        IntVector isOutside = lanes.sub(from - column)
                .or(IntVector.broadcast(INTS, to - 1 - column).sub(lanes))
                .lanewise(ASHR, 31);
        IntVector counts = IntVector.fromArray(INTS, wall.rowPairCounts, column).or(isOutside);
        for (int rowPair = firstPair; rowPair < endPair; rowPair++) {
            int halfPixels = strip.halfPixels(rowPair);
            int nearRow = (wall.horizonPosition + halfPixels * nearStep) >>> bits;
            // A lane that is not wall gets the row -1, which no blend takes.
            IntVector rows = steps.mul(halfPixels)
                    .add(wall.horizonPosition)
                    .lanewise(LSHR, bits)
                    .or(counts.sub(rowPair + 1).lanewise(ASHR, 31));
            int upperIndex = strip.upperStart(rowPair) + column;
            int lowerIndex = strip.lowerStart(rowPair) + column;
            for (int row = nearRow; row <= nearRow + lead; row++) {
                int source = (row - firstRow) * 2 * LANES;
                VectorMask<Integer> isThisFar = rows.compare(GE, row);
                IntVector.fromArray(INTS, strip.upper, upperIndex)
                        .blend(IntVector.fromArray(INTS, block, source + LANES), isThisFar)
                        .intoArray(strip.upper, upperIndex);
                IntVector.fromArray(INTS, strip.lower, lowerIndex)
                        .blend(IntVector.fromArray(INTS, block, source), isThisFar)
                        .intoArray(strip.lower, lowerIndex);
            }
        }
    }
}
