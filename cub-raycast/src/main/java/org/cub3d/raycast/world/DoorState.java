package org.cub3d.raycast.world;

import org.cub3d.format.DoorShape;

/**
 * One door. It is a box in its cell that slides east or south, out of the cell: a box with no thickness if it is a
 * panel, and otherwise a whole block. Only {@link Doors} changes it.
 */
public final class DoorState {
    public final int id;

    /** {@link CellIndex#NONE} if it is not in use. */
    public int cell = CellIndex.NONE;

    public DoorShape shape = DoorShape.PANEL_SLIDING_EAST;
    public char lock;

    /** A secret door that has never been opened. */
    public boolean isHidden;

    public boolean isOpening;

    /** How many ticks it takes to open, and how many of those it has gone. */
    public int fullTravel = 1;

    int travel;

    /** How many ticks it waits, open and clear, before it shuts itself; 0 for ever. */
    public int patience;

    int waited;

    DoorState(int id) {
        this.id = id;
    }

    /** From 0, shut, to 1, open. */
    public double opening() {
        return (double) travel / fullTravel;
    }

    /** False as soon as it is told to shut, so that nobody can step in before it moves. */
    public boolean isFullyOpen() {
        return travel == fullTravel && isOpening;
    }

    public boolean isMoving() {
        return travel != (isOpening ? fullTravel : 0);
    }

    /** Where the box starts along an axis, from 0 to 1 within its cell. */
    public double min(boolean alongX) {
        return shape.slidesEast() == alongX ? opening() : shape.isPanel() ? 0.5 : 0;
    }

    /** Where the box ends along an axis. What has slid out of the cell is cut off. */
    public double max(boolean alongX) {
        return shape.slidesEast() != alongX && shape.isPanel() ? 0.5 : 1;
    }

    /** Whether a point, given within the cell, is inside the box. */
    boolean encloses(double x, double y) {
        return x >= min(true) && x <= max(true) && y >= min(false) && y <= max(false);
    }
}
