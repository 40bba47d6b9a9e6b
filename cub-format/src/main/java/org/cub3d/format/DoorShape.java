package org.cub3d.format;

/** How a door stands in its cell, which depends on what is beside it. The validator and the engine both ask here. */
public enum DoorShape {
    /** A thin panel between walls to the west and east. */
    PANEL_SLIDING_EAST,
    /** A thin panel between walls to the north and south. */
    PANEL_SLIDING_SOUTH,
    /** A whole block that moves east. */
    BLOCK_SLIDING_EAST,
    /** A whole block that moves south. */
    BLOCK_SLIDING_SOUTH;

    /**
     * Finds a door's shape. A block slides along the line of walls and doors in which it stands. Void counts as wall.
     *
     * @param north the cell to its north
     * @param east the cell to its east
     * @param south the cell to its south
     * @param west the cell to its west
     * @return the shape, unless the door is secret: see {@link #flush}
     */
    public static DoorShape between(Cell north, Cell east, Cell south, Cell west) {
        if (!west.isWalkable() && !east.isWalkable()) {
            return PANEL_SLIDING_EAST;
        }
        if (!north.isWalkable() && !south.isWalkable()) {
            return PANEL_SLIDING_SOUTH;
        }
        return solid(west) + solid(east) >= solid(north) + solid(south) ? BLOCK_SLIDING_EAST : BLOCK_SLIDING_SOUTH;
    }

    private static int solid(Cell cell) {
        return cell == Cell.DOOR || !cell.isWalkable() ? 1 : 0;
    }

    /** {@return the shape of a secret door in this place: a block that slides the same way} */
    public DoorShape flush() {
        return slidesEast() ? BLOCK_SLIDING_EAST : BLOCK_SLIDING_SOUTH;
    }

    /** {@return whether it is a panel across the middle of its cell} */
    public boolean isPanel() {
        return this == PANEL_SLIDING_EAST || this == PANEL_SLIDING_SOUTH;
    }

    /** {@return true if it slides east, and false if south} */
    public boolean slidesEast() {
        return this == PANEL_SLIDING_EAST || this == BLOCK_SLIDING_EAST;
    }
}
