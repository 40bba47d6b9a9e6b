package org.cub3d.format.rules;

import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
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
                    .unsafeFix(edits -> addPlayer(map, edits)));
        }
    }

    private static void addPlayer(ParsedMap map, Edits edits) {
        int cell = map.rawGrid
                .cellsWhere(symbol -> symbol == Grid.FLOOR)
                .andNot(map.outline.open)
                .nextCell(0);
        if (cell >= 0) {
            RowEdits.setCell(map, cell, 'N', edits);
        }
    }
}
