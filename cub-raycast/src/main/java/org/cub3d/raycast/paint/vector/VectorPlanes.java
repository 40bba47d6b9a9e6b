package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANE_NUMBERS;

import jdk.incubator.vector.IntVector;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.PlaneSpan;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.pixel.Texels;

/** Draws a span of a level surface in three loops: one finds the texels, one fetches them, and one lights them. */
final class VectorPlanes {
    private VectorPlanes() {}

    /** The span must fill a vector. */
    static void draw(PlaneSpan span) {
        int[] buffer = span.scratch.lowerRow;
        LightRamps ramps = span.ramps;
        findTexels(span);
        span.texels.fetch(span.scratch.texelIndices, buffer, span.from, span.to);
        if (span.isLit) {
            VectorRamps.lightSpan(ramps, buffer, span.pixels, span.rowStart);
            return;
        }
        if (ramps.visibility < FogVisibility.FULLY_VISIBLE) {
            ScalarLoops.addFog(buffer, ramps.fogColor, ramps.visibility, span.from, span.to);
        }
        System.arraycopy(buffer, span.from, span.pixels, span.rowStart + span.from, span.to - span.from);
    }

    private static void findTexels(PlaneSpan span) {
        int[] indices = span.scratch.texelIndices;
        int width = span.texels.width;
        int height = span.texels.height;
        int spareX = Texels.spareBits(width);
        int spareY = Texels.spareBits(height);
        int stepX = span.stepX;
        int stepY = span.stepY;
        IntVector lanes = IntVector.fromArray(INTS, LANE_NUMBERS, 0);
        IntVector firstXs = lanes.mul(stepX).add(span.startX);
        IntVector firstYs = lanes.mul(stepY).add(span.startY);
        for (int column = span.from, to = span.to; column < to; column += LANES) {
            IntVector x = firstXs.add(column * stepX);
            IntVector y = firstYs.add(column * stepY);
            y.lanewise(LSHR, spareY)
                    .mul(height)
                    .lanewise(LSHR, Integer.SIZE - spareY)
                    .mul(width)
                    .add(x.lanewise(LSHR, spareX).mul(width).lanewise(LSHR, Integer.SIZE - spareX))
                    .intoArray(indices, column);
        }
    }
}
