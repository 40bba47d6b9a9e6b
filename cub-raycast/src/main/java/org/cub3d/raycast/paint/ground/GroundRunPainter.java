package org.cub3d.raycast.paint.ground;

import java.util.stream.IntStream;
import org.cub3d.raycast.paint.pixel.FogBlender;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.texture.FloorAndCeiling;
import org.cub3d.raycast.paint.texture.GroundTexture;
import org.cub3d.raycast.paint.view.View;

/**
 * Paints runs of textured floor and ceiling in one row pair, each with the textures that it is given.
 *
 * <p>All the ground in a row is at the same depth, so its pixels show evenly spaced points along a straight line on the
 * map. A texture repeats in every cell, so only the fractional part of each coordinate matters. It is kept as a 32-bit
 * fixed-point fraction, which wraps round at each cell boundary by overflowing.
 */
final class GroundRunPainter {
    private static final double FIXED_POINT_ONE = 0x1p32;

    private final View view;
    private final Scratch scratch;

    /** The numbers 0, 1, 2 and so on, for {@link PixelLoops#findGroundTexels}. */
    private final int[] columnNumbers;

    // The current row pair.
    private int rowPair;
    private int visibility;

    /** The size of the patch of ground that one pixel covers, in cells. It chooses the mipmap. */
    private double pixelSize;

    // The point that column 0 shows, and the step from one column to the next, as fractions of a cell.
    private int startX;
    private int startY;
    private int stepX;
    private int stepY;

    GroundRunPainter(View view, Scratch scratch) {
        this.view = view;
        this.scratch = scratch;
        this.columnNumbers = IntStream.range(0, scratch.texelIndices.length).toArray();
    }

    /** Chooses the row pair in which runs are painted. */
    void moveTo(int newRowPair) {
        rowPair = newRowPair;
        double cellsPerPixel = view.groundCellsPerPixel(rowPair);
        double depth = view.groundDepth(rowPair);
        visibility = view.fog.visibility(depth);
        // Foreshortening makes the patch 2 * depth times as long as it is wide. Its size is the geometric mean.
        pixelSize = cellsPerPixel * Math.sqrt(Math.max(1, 2 * depth));
        startX = fractionOf(view.x() + depth * view.rayX(view.slope(0)));
        startY = fractionOf(view.y() + depth * view.rayY(view.slope(0)));
        stepX = fractionOf(view.rightX() * cellsPerPixel);
        stepY = fractionOf(view.rightY() * cellsPerPixel);
    }

    /** Paints a range of columns of the current row pair. */
    void paintRun(FloorAndCeiling textures, int from, int to) {
        int[] upper = scratch.upperRow;
        int[] lower = scratch.lowerRow;
        sample(textures.floor().mipmapFor(pixelSize), upper, lower, from, to);
        if (!textures.isShared()) {
            // Both halves of these pairs are the ceiling, so both go to the upper row.
            sample(textures.ceiling().mipmapFor(pixelSize), upper, upper, from, to);
        }
        if (visibility < FogBlender.FULLY_VISIBLE) {
            PixelLoops.addFog(lower, view.fog.color(), visibility, from, to);
            PixelLoops.addFog(upper, view.fog.color(), visibility, from, to);
        }
        view.canvas.copyRowPair(rowPair, upper, lower, from, to);
    }

    private void sample(GroundTexture texture, int[] upper, int[] lower, int from, int to) {
        int[] indices = scratch.texelIndices;
        PixelLoops.findGroundTexels(
                columnNumbers, startX, startY, stepX, stepY, texture.width(), texture.height(), indices, from, to);
        PixelLoops.fetchPairs(texture.pairs(), indices, upper, 0, lower, 0, from, to);
    }

    /** Converts a coordinate to fixed point. The cast to int drops the whole cells. */
    private static int fractionOf(double cells) {
        return (int) (long) (cells * FIXED_POINT_ONE);
    }
}
