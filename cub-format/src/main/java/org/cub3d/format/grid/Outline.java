package org.cub3d.format.grid;

import org.jspecify.annotations.Nullable;

/**
 * Where a map meets void. A map is closed if no walkable cell has void on any of its four sides. That applies whether
 * or not the player can reach the cell, so it needs no flood fill.
 */
public final class Outline {
    public final CellSet voids;
    public final CellSet walkable;

    /** The walkable cells that have void on at least one side. */
    public final CellSet open;

    private @Nullable CellSet enclosedVoid;

    public Outline(Grid grid) {
        this.voids = grid.cellsWhere(symbol -> symbol == Grid.VOID);
        this.walkable = grid.cellsWhere(grid.legend::isWalkable);
        this.open = voids.sideNeighbors().and(walkable);
    }

    public boolean isClosed() {
        return open.isEmpty();
    }

    /** Returns the void cells that are not connected to the outside of the map, even diagonally. */
    public CellSet enclosedVoid() {
        if (enclosedVoid == null) {
            enclosedVoid = voids.copy();
            enclosedVoid.removeRegion(0, CellSet.Connectivity.SIDES_AND_CORNERS); // Index 0 is in the margin.
        }
        return enclosedVoid;
    }
}
