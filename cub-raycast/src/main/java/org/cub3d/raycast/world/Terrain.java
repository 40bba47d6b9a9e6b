package org.cub3d.raycast.world;

import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Heights;

/**
 * The heights of the map's cells, as they are now. It stores nothing, so no edit of the map can leave it out of date.
 */
public final class Terrain {
    /** How far the eye is above the floor. */
    public static final double EYE_HEIGHT = 0.5;

    /** The height of a door and of bars. */
    public static final double DOOR_HEIGHT = 1;

    private static final Direction[] SIDES = {Direction.NORTH, Direction.EAST, Direction.SOUTH, Direction.WEST};

    private final Tiles tiles;

    Terrain(Tiles tiles) {
        this.tiles = tiles;
    }

    /** Returns the heights of a cell that is not a wall. */
    public Heights at(int cell) {
        Kind kind = tiles.kind(cell);
        return kind.isDoor() || kind.isBars ? tiles.floor(cell).doorway : tiles.floor(cell).heights;
    }

    /** Returns the height of a cell's floor. */
    public double level(int cell) {
        return tiles.floor(cell).heights.level();
    }

    /** Returns the top of a wall, which is at least that of any roof that touches it. */
    public double wallTop(int x, int y) {
        double top = tiles.kind(tiles.index(x, y)).heights.top();
        for (int row = y - 1; row <= y + 1 && top < tiles.kinds.highestRoofTop(); row++) {
            for (int column = x - 1; column <= x + 1; column++) {
                if (!tiles.kind(column, row).stopsRays) {
                    Heights heights = tiles.floor(tiles.index(column, row)).heights;
                    top = heights.hasRoof() && heights.top() > top ? heights.top() : top;
                }
            }
        }
        return top;
    }

    /** Returns a height that nothing solid reaches above. */
    public double highestPoint() {
        Kinds kinds = tiles.kinds;
        return Math.max(kinds.highestLevel() + DOOR_HEIGHT, Math.max(kinds.highestWall(), kinds.highestRoofTop()));
    }

    /** Returns the wall that fills the space above a door or bars: the one beside them, or else the floor's side. */
    public Kind lintelAt(int cell) {
        for (Direction side : SIDES) {
            Kind beside = tiles.kind(cell + tiles.index(side.dx(), side.dy()));
            if (beside.type == Cell.WALL) {
                return beside;
            }
        }
        return tiles.kinds.of(tiles.floor(cell).side);
    }

    /** Returns true if heights do not stop a body from walking between two neighbours. Neither may be a wall. */
    public boolean allowsStep(int from, int to) {
        return !tiles.kinds.hasHeights() || at(from).allowsStepTo(at(to));
    }

    /**
     * Returns the height of an eye that is some way above a cell's floor. Where nobody could stand, it is half-way up.
     */
    public double eyeIn(int cell, double aboveFloor) {
        Heights heights = at(cell);
        return heights.hasHeadroom() ? heights.level() + aboveFloor : (heights.level() + heights.roof()) / 2;
    }

    /** Returns the height of the eye of someone who stands at a point, which must not be in a wall. */
    public double eyeAt(double x, double y) {
        return tiles.kinds.hasHeights() ? eyeIn(tiles.cellAt(x, y), EYE_HEIGHT) : EYE_HEIGHT;
    }

    /** Returns true if a point is over the map, and not in a wall, a floor or a roof. Doors do not count. */
    public boolean isOpen(double x, double y, double height) {
        int cell = tiles.cellAt(x, y);
        if (cell == Tiles.OFF_MAP || tiles.kind(cell).stopsRays) {
            return cell != Tiles.OFF_MAP && tiles.kind(cell).type == Cell.WALL && height > wallTop((int) x, (int) y);
        }
        Heights heights = at(cell);
        return (height > heights.level() && height < heights.roof()) || height > heights.top();
    }
}
