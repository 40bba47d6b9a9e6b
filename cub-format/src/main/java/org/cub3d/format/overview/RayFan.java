package org.cub3d.format.overview;

import org.cub3d.format.Cell;
import org.cub3d.format.grid.Grid;

/**
 * The rays that a camera casts, one for each column of the screen, for drawing on an overview. They are traced here and
 * not by the engine, because the engine needs a valid scene and an overview can show an open map.
 *
 * @param x the camera's x, in cells
 * @param y the camera's y, in cells
 * @param heading degrees clockwise from north
 * @param fieldOfView the horizontal angle, in degrees
 * @param count the number of rays
 */
public record RayFan(double x, double y, double heading, double fieldOfView, int count) {
    /** A point on the map, in cells. */
    record Point(double x, double y) {}

    /** Returns where the ray of a screen column hits a wall, a closed door or void. */
    Point endOfRay(Grid grid, int column) {
        double screenX = 2 * (column + 0.5) / count - 1; // From -1 at the left edge to 1 at the right edge.
        double sideways = screenX * Math.tan(Math.toRadians(fieldOfView / 2));
        double forwardX = Math.sin(Math.toRadians(heading));
        double forwardY = -Math.cos(Math.toRadians(heading));
        double rayX = forwardX - forwardY * sideways;
        double rayY = forwardY + forwardX * sideways;
        double depth = depthOfHit(grid, rayX, rayY);
        return new Point(x + depth * rayX, y + depth * rayY);
    }

    /** Follows a ray from cell to cell (the DDA algorithm). Depths are multiples of the vector (rayX, rayY). */
    private double depthOfHit(Grid grid, double rayX, double rayY) {
        int cellX = (int) x;
        int cellY = (int) y;
        double entryDepth = 0;
        while (grid.cell(grid.index(cellX, cellY)).isWalkable()) {
            double nextColumnDepth = depthOfFarEdge(cellX, x, rayX);
            double nextRowDepth = depthOfFarEdge(cellY, y, rayY);
            double exitDepth = Math.min(nextColumnDepth, nextRowDepth);

            int cell = grid.index(cellX, cellY);
            if (grid.cell(cell) == Cell.DOOR && !grid.isSeeThrough(cell)) {
                boolean runsEast = grid.isPanelAlong(cell, 1);
                if (!runsEast && !grid.isPanelAlong(cell, grid.stride)) {
                    return entryDepth;
                }
                double panelDepth = runsEast ? (cellY + 0.5 - y) / rayY : (cellX + 0.5 - x) / rayX;
                if (panelDepth >= entryDepth && panelDepth <= exitDepth) {
                    return panelDepth;
                }
            }

            if (nextColumnDepth < nextRowDepth) {
                cellX += (int) Math.signum(rayX);
            } else {
                cellY += (int) Math.signum(rayY);
            }
            entryDepth = exitDepth;
        }
        return entryDepth;
    }

    /** Along one axis, returns the depth at which a ray leaves a column or a row. */
    private static double depthOfFarEdge(int columnOrRow, double origin, double direction) {
        if (direction == 0) {
            return Double.MAX_VALUE;
        }
        int edge = direction > 0 ? columnOrRow + 1 : columnOrRow;
        return (edge - origin) / direction;
    }
}
