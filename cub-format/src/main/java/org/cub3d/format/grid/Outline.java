package org.cub3d.format.grid;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Where a map meets void. Closure is local, so there is no flood from the player: a walkable cell, reachable or not,
 * must have no void at any of its four sides.
 */
public final class Outline {
    public final CellSet voids;
    public final CellSet walkable;

    /** The walkable cells that have void at a side. */
    public final CellSet open;

    private @Nullable CellSet hollows;

    public Outline(Grid grid) {
        this.voids = grid.where(symbol -> symbol == Grid.VOID);
        this.walkable = grid.where(grid.legend::isWalkable);
        this.open = voids.sides().and(walkable);
    }

    public boolean isClosed() {
        return open.next(0) < 0;
    }

    /**
     * Whether the player has less floor than spaces. Then they were typed for floor, and walls would shut the player
     * in.
     */
    public boolean hasSpacesForFloor(Grid grid, int spawn) {
        int room = walkable.copy().takePiece(spawn, false);
        CellSet uncounted = hollows().copy();
        int spaces = Arrays.stream(grid.sideSteps())
                .map(step -> uncounted.takePiece(spawn + step, true))
                .sum();
        return spaces > room || (room == 1 && spaces > 0);
    }

    /** The void that cells surround. */
    public CellSet hollows() {
        if (hollows == null) {
            hollows = voids.copy();
            hollows.takePiece(0, true);
        }
        return hollows;
    }
}
