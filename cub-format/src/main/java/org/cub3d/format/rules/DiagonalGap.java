package org.cub3d.format.rules;

import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.syntax.ParsedMap;

/** Reports void that is diagonally next to a walkable cell, which some parsers count as a hole. */
final class DiagonalGap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A walkable cell meets void at a corner",
                Explanation.UNCHANGED,
                "{header} 11\n1N1\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        Grid grid = map.grid;
        Outline outline = map.outline;
        Problems causedByTab = problems.causedBy(Rule.TAB_IN_MAP);
        outline.voids
                .cornerNeighbors()
                .and(outline.walkable)
                .andNot(outline.open)
                .forEach(cell -> {
                    for (Direction vertical : List.of(Direction.NORTH, Direction.SOUTH)) {
                        for (int dx = -1; dx <= 1; dx += 2) {
                            int corner = grid.neighbor(cell, vertical) + dx;
                            // If a cell between the two is walkable, OpenMap reports that cell instead.
                            if (outline.voids.contains(corner)
                                    && !outline.walkable.contains(cell + dx)
                                    && !outline.walkable.contains(corner - dx)) {
                                (map.isNearTab(cell) ? causedByTab : problems).add(() -> describe(map, cell, corner));
                            }
                        }
                    }
                });
    }

    private static Problem describe(ParsedMap map, int cell, int corner) {
        return Problem.at(
                        map.span(cell, 1),
                        "this cell meets void at a corner",
                        "put a wall (1) at " + map.span(corner, 1).describe())
                .unsafeFix("Fill the corner with a wall", edits -> RowEdits.setCell(map, corner, '1', edits));
    }
}
