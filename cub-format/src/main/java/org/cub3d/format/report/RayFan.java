package org.cub3d.format.report;

import org.cub3d.format.Cell;
import org.cub3d.format.DoorShape;
import org.cub3d.format.grid.Grid;

/**
 * The rays of a view. The map may be open, which the engine's never is, so they are walked here, as the manual does by
 * hand.
 */
public record RayFan(double x, double y, double heading, double fieldOfView, int count) {
    /** Where the ray of a column ends, as x and y. */
    public double[] end(Grid grid, int column) {
        double slope = (2 * (column + 0.5) / count - 1) * Math.tan(Math.toRadians(fieldOfView / 2));
        double forwardX = Math.sin(Math.toRadians(heading));
        double forwardY = -Math.cos(Math.toRadians(heading));
        double rayX = forwardX - forwardY * slope;
        double rayY = forwardY + forwardX * slope;
        int cellX = (int) x;
        int cellY = (int) y;
        double depth = 0;
        while (grid.cell(grid.index(cellX, cellY)).isWalkable()) {
            double toColumn = rayX == 0 ? Double.MAX_VALUE : (cellX + (rayX > 0 ? 1 : 0) - x) / rayX;
            double toRow = rayY == 0 ? Double.MAX_VALUE : (cellY + (rayY > 0 ? 1 : 0) - y) / rayY;
            if (grid.cell(grid.index(cellX, cellY)) == Cell.DOOR) {
                DoorShape shape = grid.doorShape(grid.index(cellX, cellY));
                double toDoor = !shape.isPanel()
                        ? depth
                        : shape.slidesEast() ? (cellY + 0.5 - y) / rayY : (cellX + 0.5 - x) / rayX;
                if (toDoor >= depth && toDoor <= Math.min(toColumn, toRow)) {
                    depth = toDoor;
                    break;
                }
            }
            depth = Math.min(toColumn, toRow);
            cellX += toColumn < toRow ? (int) Math.signum(rayX) : 0;
            cellY += toColumn < toRow ? 0 : (int) Math.signum(rayY);
        }
        return new double[] {x + depth * rayX, y + depth * rayY};
    }
}
