package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;

/**
 * The shape of a door and the direction in which it slides, which depend on the four cells next to it. */
public enum DoorShape {
    /** A thin panel between walls to the west and east. It slides east. */
    PANEL_SLIDING_EAST,
    /** A thin panel between walls to the north and south. It slides south. */
    PANEL_SLIDING_SOUTH,
    /** A block that fills its cell and slides east. */
    BLOCK_SLIDING_EAST,
    /** A block that fills its cell and slides south. */
    BLOCK_SLIDING_SOUTH;

    /**
     * Returns the shape of a door with the given neighbours. A door between two opposite walls is a panel. Any other
     * door is a block, which slides along the line of walls and doors that it stands in. Void counts as a wall.
     * For a neighbour that is {@linkplain CellKind.Type#BARS bars}, pass {@link Cell#WALL}.
     */
    public static DoorShape between(Cell north, Cell east, Cell south, Cell west) {
        if (!west.isWalkable() && !east.isWalkable()) {
            return PANEL_SLIDING_EAST;
        }
        if (!north.isWalkable() && !south.isWalkable()) {
            return PANEL_SLIDING_SOUTH;
        }
        return countWallsAndDoors(west, east) >= countWallsAndDoors(north, south)
                ? BLOCK_SLIDING_EAST
                : BLOCK_SLIDING_SOUTH;
    }

    private static int countWallsAndDoors(Cell first, Cell second) {
        return (isWallOrDoor(first) ? 1 : 0) + (isWallOrDoor(second) ? 1 : 0);
    }

    private static boolean isWallOrDoor(Cell cell) {
        return cell == Cell.DOOR || !cell.isWalkable();
    }

    /** Returns the shape of a secret door here: a block, flush with the wall, that slides the same way. */
    public DoorShape flush() {
        return slidesEast() ? BLOCK_SLIDING_EAST : BLOCK_SLIDING_SOUTH;
    }

    /** Returns true for a thin panel across the middle of its cell, and false for a block. */
    public boolean isPanel() {
        return this == PANEL_SLIDING_EAST || this == PANEL_SLIDING_SOUTH;
    }

    /** Returns true if the door slides east, and false if it slides south. */
    public boolean slidesEast() {
        return this == PANEL_SLIDING_EAST || this == BLOCK_SLIDING_EAST;
    }
}
