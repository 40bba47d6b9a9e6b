package org.cub3d.format.rules;

import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Edits;

/** Reports a map that has no starting position. */
final class MissingPlayer implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The map has no `N`, `S`, `E` or `W`", Explanation.NONE, "{header}111\n101\n111\n", "{header}{map}");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        if (map.spawn == null) {
            problems.add(() -> Problem.ofFile(
                            "the map has no player",
                            "replace one 0 with N, S, E or W: the direction that the player faces")
                    .unsafeFix("Add a player", edits -> addPlayer(map, edits)));
        }
    }

    /** Puts the player in the largest room, since a smaller one may be a pocket that was never meant to be entered. */
    private static void addPlayer(ParsedMap map, Edits edits) {
        CellSet candidates =
                map.rawGrid.cellsWhere(symbol -> symbol == Grid.FLOOR).andNot(map.outline.open);
        CellSet unvisited = map.outline.walkable.copy();
        int best = -1;
        int bestSize = 0;
        for (int cell = candidates.nextCell(0); cell >= 0; cell = candidates.nextCell(cell + 1)) {
            int size = unvisited.removeRegion(cell, CellSet.Connectivity.SIDES);
            if (size > bestSize) {
                best = cell;
                bestSize = size;
            }
        }
        if (best >= 0) {
            RowEdits.setCell(map, best, 'N', edits);
        }
    }
}
