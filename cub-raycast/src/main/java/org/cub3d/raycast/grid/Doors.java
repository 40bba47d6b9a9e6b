package org.cub3d.raycast.grid;

/**
 * The shape and motion of doors. Each is a box in its cell that slides east or south, out of the cell: a box with no
 * thickness between two opposite walls, and a whole block anywhere else. Its state is kept in its tile.
 */
public final class Doors {
    /** How many ticks a door takes to open. */
    private static final int FULL_TRAVEL = 60;

    private static final int TRAVEL_BITS = 0x3F;
    private static final int OPENING_BIT = 0x40;

    private final byte[] cells;
    private final int stride;
    /** The doors that are on their way, so that a tick costs nothing for the others. */
    private final int[] moving;

    private int movingCount;

    Doors(byte[] cells, int stride, int doorCount) {
        this.cells = cells;
        this.stride = stride;
        this.moving = new int[doorCount];
    }

    /** From 0, shut, to 1, open. */
    public double opening(int cell) {
        return (double) travel(cell) / FULL_TRAVEL;
    }

    public boolean isShut(int cell) {
        return travel(cell) == 0;
    }

    /** False as soon as it is told to shut, so that nobody can step in before it moves. */
    public boolean isFullyOpen(int cell) {
        return travel(cell) == FULL_TRAVEL && isOpening(cell);
    }

    /** Starts a door that is at rest, and reverses one that is moving. */
    public void toggle(int cell) {
        if (isAtRest(cell)) {
            moving[movingCount++] = cell;
        }
        cells[cell] = (byte) (cells[cell] ^ OPENING_BIT);
        // Reversed before it had moved.
        for (int i = movingCount - 1; isAtRest(cell) && i >= 0; i--) {
            if (moving[i] == cell) {
                moving[i] = moving[--movingCount];
                return;
            }
        }
    }

    public void tick() {
        for (int i = movingCount - 1; i >= 0; i--) {
            int cell = moving[i];
            cells[cell] = (byte) (cells[cell] + (isOpening(cell) ? 1 : -1));
            if (isAtRest(cell)) {
                moving[i] = moving[--movingCount];
            }
        }
    }

    private boolean isAtRest(int cell) {
        return travel(cell) == (isOpening(cell) ? FULL_TRAVEL : 0);
    }

    private int travel(int cell) {
        return cells[cell] & TRAVEL_BITS;
    }

    private boolean isOpening(int cell) {
        return (cells[cell] & OPENING_BIT) != 0;
    }

    /** Where the box starts along an axis, from 0 to 1 within its cell. */
    public double min(int cell, boolean alongX) {
        return slidesAlongX(cell) == alongX ? opening(cell) : isPanel(cell) ? 0.5 : 0;
    }

    /** Where the box ends along an axis. What has slid out of the cell is cut off. */
    public double max(int cell, boolean alongX) {
        return slidesAlongX(cell) != alongX && isPanel(cell) ? 0.5 : 1;
    }

    /** Whether a point, given within the cell, is inside the box. */
    boolean encloses(int cell, double x, double y) {
        return x >= min(cell, true) && x <= max(cell, true) && y >= min(cell, false) && y <= max(cell, false);
    }

    private boolean isPanel(int cell) {
        return isBetweenWalls(cell, 1) || isBetweenWalls(cell, stride);
    }

    private boolean isBetweenWalls(int cell, int step) {
        return cells[cell - step] == Tiles.WALL && cells[cell + step] == Tiles.WALL;
    }

    /** A door slides along the line of walls, or of walls and doors, in which it stands. */
    private boolean slidesAlongX(int cell) {
        return isPanel(cell) ? isBetweenWalls(cell, 1) : solidBeside(cell, 1) >= solidBeside(cell, stride);
    }

    private int solidBeside(int cell, int step) {
        return solidAt(cell - step) + solidAt(cell + step);
    }

    private int solidAt(int cell) {
        return cells[cell] == Tiles.WALL || Tiles.isDoor(cells[cell]) ? 1 : 0;
    }
}
