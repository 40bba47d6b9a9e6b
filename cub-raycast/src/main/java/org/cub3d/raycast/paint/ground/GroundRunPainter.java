package org.cub3d.raycast.paint.ground;

import org.cub3d.raycast.paint.pixel.GroundRun;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.texture.FloorAndCeiling;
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
    private final GroundRun run;

    private int rowPair;

    /** The size of the patch of ground that one pixel of the row pair covers, in cells. It chooses the mipmap. */
    private double pixelSize;

    GroundRunPainter(View view, FloorAndCeiling initial, Scratch scratch) {
        this.view = view;
        this.run = new GroundRun(initial.floor(), scratch);
    }

    /** Chooses the row pair in which runs are painted. */
    void moveTo(int newRowPair) {
        rowPair = newRowPair;
        double cellsPerPixel = view.groundCellsPerPixel(rowPair);
        double depth = view.groundDepth(rowPair);
        run.fogColor = view.fog.color();
        run.visibility = view.fog.visibility(depth);
        // Foreshortening makes the patch 2 * depth times as long as it is wide. Its size is the geometric mean.
        pixelSize = cellsPerPixel * Math.sqrt(Math.max(1, 2 * depth));
        run.startX = fractionOf(view.x() + depth * view.rayX(view.slope(0)));
        run.startY = fractionOf(view.y() + depth * view.rayY(view.slope(0)));
        run.stepX = fractionOf(view.rightX() * cellsPerPixel);
        run.stepY = fractionOf(view.rightY() * cellsPerPixel);
    }

    /** Paints a range of columns of the current row pair. */
    void paintRun(FloorAndCeiling textures, Strip strip, int from, int to) {
        run.from = from;
        run.to = to;
        run.floor = textures.floor().mipmapFor(pixelSize);
        run.ceiling = textures.isShared() ? run.floor : textures.ceiling().mipmapFor(pixelSize);
        view.loops().drawGround(run, strip, rowPair);
    }

    /** Converts a coordinate to fixed point. The cast to int drops the whole cells. */
    private static int fractionOf(double cells) {
        return (int) (long) (cells * FIXED_POINT_ONE);
    }
}
