package org.cub3d.format.recovery;

import java.util.Arrays;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Outline;

/** Guesses the closed map that an open one was meant to be. */
public final class ClosedMapGuess {
    private ClosedMapGuess() {}

    /** Returns a copy of an open grid with walls added wherever floor meets void. They may be in its margin. */
    public static Grid close(Grid open, int spawnCell) {
        Grid grid = open.copy();
        Outline outline = new Outline(grid);
        if (usesSpacesAsFloor(grid, outline, spawnCell)) {
            CellSet enclosed = outline.enclosedVoid().copy();
            CellSet besideFloor = outline.walkable.sideNeighbors().and(enclosed);
            besideFloor.forEach(cell -> enclosed.removeRegion(
                    cell,
                    CellSet.Connectivity.SIDES_AND_CORNERS,
                    (from, to) -> Arrays.fill(grid.symbols, from, to, Grid.FLOOR)));
            outline = new Outline(grid);
        }
        outline.open.sideNeighbors().and(outline.voids).forEach(cell -> grid.symbols[cell] = Grid.WALL);
        return grid;
    }

    /**
     * Returns whether the author typed spaces for floor, in which case walling them up would trap the player. That is
     * assumed if the enclosed spaces beside the player outnumber the floor that the player can reach, or if the player
     * can reach no floor at all.
     */
    public static boolean usesSpacesAsFloor(Grid grid, Outline outline, int spawnCell) {
        int floor = outline.walkable.regionAt(spawnCell).size();
        CellSet uncounted = outline.enclosedVoid().copy();
        int spaces = 0;
        for (int step : grid.sideSteps()) {
            spaces += uncounted.removeRegion(spawnCell + step, CellSet.Connectivity.SIDES_AND_CORNERS);
        }
        return spaces > floor || (floor == 1 && spaces > 0);
    }
}
