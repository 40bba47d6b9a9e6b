package org.cub3d.raycast.paint.vector;

import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.WallRun;

/** Splits a wall into blocks, and gives {@link WallScaler} those that it would draw faster than the scalar loops. */
final class VectorWalls {
    // Rough costs, in units of the scalar loops' look-up of one pair of pixels. They were fitted by benchmark.
    private static final double COST_OF_A_PERMUTATION = 3;
    private static final double COST_OF_A_BLEND = 0.8;
    private static final double COST_OF_STARTING_A_BLOCK = 120;

    private VectorWalls() {}

    /**
     * Works from the near end, where texels are largest, and leaves the rest to the scalar loops once that is cheaper.
     */
    static void draw(WallRun wall, Strip strip, boolean ignoresCost) {
        int from = wall.from;
        int to = wall.to;
        boolean isNearEndOnLeft = wall.texelSteps[from] <= wall.texelSteps[to - 1];
        while (wall.from < wall.to) {
            int width = Math.min(LANES, wall.to - wall.from);
            int left = isNearEndOnLeft ? wall.from : wall.to - width;
            if (!tryToDrawBlock(wall, strip, left, left + width, ignoresCost)) {
                ScalarLoops.INSTANCE.drawWall(wall, strip);
                break;
            }
            wall.from += isNearEndOnLeft ? width : 0;
            wall.to -= isNearEndOnLeft ? 0 : width;
        }
        wall.from = from;
        wall.to = to;
    }

    private static boolean tryToDrawBlock(WallRun wall, Strip strip, int from, int to, boolean ignoresCost) {
        int endPair = Math.min(strip.endPair, Math.max(wall.rowPairCounts[from], wall.rowPairCounts[to - 1]));
        int nearStep = Math.min(wall.texelSteps[from], wall.texelSteps[to - 1]);
        int farStep = Math.max(wall.texelSteps[from], wall.texelSteps[to - 1]);
        int firstRow = texelRow(wall, strip, strip.firstPair, nearStep);
        int rowCount = texelRow(wall, strip, endPair - 1, farStep) - firstRow + 1;
        int firstX = Math.min(wall.texelXs[from], wall.texelXs[to - 1]);
        int windows = 1 + Math.abs(wall.texelXs[from] - wall.texelXs[to - 1]) / LANES;
        long rowsApart = ((long) strip.halfPixels(endPair - 1) * (farStep - nearStep)) >> wall.fractionBits;
        int lead = (int) Math.min(rowCount, rowsApart + 1); // Rounding can add one.

        int pairCount = endPair - strip.firstPair;
        double cost = COST_OF_STARTING_A_BLOCK
                + COST_OF_A_PERMUTATION * rowCount * windows
                + COST_OF_A_BLEND * pairCount * (2 + lead);
        boolean fits = lead <= WallScaler.MAX_LEAD
                && (rowCount + WallScaler.MAX_LEAD) * 2 * LANES <= wall.scratch.block.length;
        if (!fits || (cost > pairCount * (to - from) && !ignoresCost)) {
            return false;
        }

        int column = Math.min(from, strip.to - LANES); // A block that is not full still takes a whole vector.
        for (int window = 0; window < windows; window++) {
            WallScaler.scaleAcross(wall, column, firstX + window * LANES, firstRow, rowCount);
        }
        if (wall.isLit) {
            VectorLight.tintBlock(
                    wall.scratch.block, rowCount * 2 * LANES, wall.tints, wall.visibilities, wall.fog.color(), column);
        } else if (wall.fog.isOn()) {
            VectorColors.addFog(wall.scratch.block, rowCount * 2 * LANES, wall.fog.color(), wall.visibilities, column);
        }
        int shortest = to - from < LANES ? 0 : Math.min(wall.rowPairCounts[from], wall.rowPairCounts[to - 1]);
        int endOfFullPairs = Math.max(strip.firstPair, Math.min(endPair, shortest));
        WallScaler.scaleDown(wall, strip, column, nearStep, firstRow, lead, endOfFullPairs);
        if (endOfFullPairs < endPair) {
            WallScaler.scaleDownAtEdge(
                    wall, strip, column, from, to, nearStep, firstRow, lead, endOfFullPairs, endPair);
        }
        return true;
    }

    /**
     * Returns the row of texels that a column shows in a row pair, or the last row if the column is shorter than that.
     */
    private static int texelRow(WallRun wall, Strip strip, int rowPair, int step) {
        return (int) Math.min(
                wall.lastRow, (wall.horizonPosition + (long) strip.halfPixels(rowPair) * step) >> wall.fractionBits);
    }
}
