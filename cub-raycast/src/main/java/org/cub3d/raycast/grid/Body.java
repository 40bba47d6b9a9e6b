package org.cub3d.raycast.grid;

/** A disc that slides along walls and round corners. It overlaps no cell that {@linkplain Tiles#blocks blocks}. */
public final class Body {
    public static final double RADIUS = 0.2;

    private final Tiles tiles;
    private double x;
    private double y;

    public Body(Tiles tiles) {
        this.tiles = tiles;
    }

    public double x() {
        return x;
    }

    public double y() {
        return y;
    }

    /**
     * Goes to a point in a free cell, then backs out of whatever it overlaps. A step shorter than the radius always
     * ends in a free cell, so nothing can be stepped through.
     */
    public void moveTo(double newX, double newY) {
        int column = (int) newX;
        int row = (int) newY;
        int cell = tiles.index(column, row);
        x = keepOffSides(newX, column, cell, 1);
        y = keepOffSides(newY, row, cell, tiles.width);
        int towardX = x - column < 0.5 ? -1 : 1;
        int towardY = y - row < 0.5 ? -1 : 1;
        if (tiles.blocks(cell + towardY * tiles.width + towardX)) {
            keepOffCorner(column + Math.max(0, towardX), row + Math.max(0, towardY), towardX, towardY);
        }
    }

    private double keepOffSides(double position, int start, int cell, int step) {
        double lowest = tiles.blocks(cell - step) ? start + RADIUS : start;
        double highest = tiles.blocks(cell + step) ? start + 1 - RADIUS : start + 1;
        return Math.max(lowest, Math.min(highest, position));
    }

    private void keepOffCorner(int cornerX, int cornerY, int towardX, int towardY) {
        double awayX = x - cornerX;
        double awayY = y - cornerY;
        double distance = Math.sqrt(awayX * awayX + awayY * awayY);
        if (distance == 0) {
            x -= towardX * RADIUS;
            y -= towardY * RADIUS;
        } else if (distance < RADIUS) {
            x = cornerX + awayX / distance * RADIUS;
            y = cornerY + awayY / distance * RADIUS;
        }
    }

    /** Merely touching a cell, as after walking into it, is not overlapping it. */
    public boolean overlaps(int cell) {
        double outsideX = Math.max(0, Math.abs(x - tiles.x(cell) - 0.5) - 0.5);
        double outsideY = Math.max(0, Math.abs(y - tiles.y(cell) - 0.5) - 0.5);
        return Math.sqrt(outsideX * outsideX + outsideY * outsideY) < RADIUS - 1e-6;
    }
}
