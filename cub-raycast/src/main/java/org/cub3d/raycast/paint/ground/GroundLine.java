package org.cub3d.raycast.paint.ground;

import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;

/**
 * The line on the map that one row pair of ground shows. All the ground in a row is at the same depth, so its pixels
 * show evenly spaced points along a straight line.
 *
 * <p>The coordinates are fixed-point, with 32 fraction bits. The upper half of a long is then the cell, and the lower
 * half is the position within the cell's texture, so the two can never disagree about where a cell ends.
 */
final class GroundLine {
    private static final int FRACTION_BITS = 32;
    private static final double ONE = 0x1p32;

    // Column c shows the point (startX + c * stepX, startY + c * stepY).
    long startX;
    long startY;
    long stepX;
    long stepY;

    double depth;

    private final View view;
    private final Tiles tiles;

    GroundLine(View view, Tiles tiles) {
        this.tiles = tiles;
        this.view = view;
    }

    void moveTo(int rowPair) {
        double cellsPerPixel = view.groundCellsPerPixel(rowPair);
        depth = view.groundDepth(rowPair);
        startX = (long) ((view.x() + depth * view.rayX(view.slope(0))) * ONE);
        startY = (long) ((view.y() + depth * view.rayY(view.slope(0))) * ONE);
        stepX = (long) (view.rightX() * cellsPerPixel * ONE);
        stepY = (long) (view.rightY() * cellsPerPixel * ONE);
    }

    /** A ray that runs exactly along a wall can show ground beyond it, so the cell is clamped to the map. */
    int cellX(int column) {
        return (int) Math.max(0, Math.min(tiles.width() - 1, (startX + column * stepX) >> FRACTION_BITS));
    }

    int cellY(int column) {
        return (int) Math.max(0, Math.min(tiles.height() - 1, (startY + column * stepY) >> FRACTION_BITS));
    }

    Kind floorAt(int column) {
        return tiles.floor(tiles.index(cellX(column), cellY(column)));
    }

    /** Returns the first later column that shows another cell, or {@code limit} if that comes first. */
    int endOfCell(int column, int limit) {
        long length = Math.min(
                columnsLeftInCell(startX + column * stepX, stepX), columnsLeftInCell(startY + column * stepY, stepY));
        return (int) Math.min(limit, column + length);
    }

    private static long columnsLeftInCell(long position, long step) {
        long distanceToEdge = Integer.toUnsignedLong(step < 0 ? (int) position : ~(int) position);
        return step == 0 ? Integer.MAX_VALUE : 1 + distanceToEdge / Math.abs(step);
    }

    /** Converts a fixed-point coordinate to cells. */
    static double toCells(long fixedPoint) {
        return fixedPoint * (1 / ONE);
    }
}
