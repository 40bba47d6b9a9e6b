package org.cub3d.format.rules;

import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowEdits;

public final class DiagonalGap implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A walkable cell meets void at a corner",
                Explanation.UNCHANGED,
                "{header} 11\n1N1\n111\n",
                "{header}{map}");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        Grid grid = map.grid;
        Outline outline = map.outline;
        Faults afterTab = faults.following(Rule.TAB_IN_MAP);
        outline.voids.corners().and(outline.walkable).without(outline.open).forEach(cell -> {
            for (Direction vertical : List.of(Direction.NORTH, Direction.SOUTH)) {
                for (int across = -1; across <= 1; across += 2) {
                    int corner = grid.neighbor(cell, vertical) + across;
                    // If a cell between the two is walkable, that one is open, which is the greater fault.
                    if (outline.voids.has(corner)
                            && !outline.walkable.has(cell + across)
                            && !outline.walkable.has(corner - across)) {
                        (map.isNearTab(cell) ? afterTab : faults).add(() -> describe(map, cell, corner));
                    }
                }
            }
        });
    }

    private static Fault describe(ParsedMap map, int cell, int corner) {
        return Fault.at(
                        map.span(cell, 1),
                        "this cell meets void at a corner",
                        "put a wall (1) at " + map.span(corner, 1).describe())
                .unsafeFix(edits -> {
                    RowEdits rows = new RowEdits(map.rows(), edits);
                    rows.put(map.grid.x(corner), map.grid.y(corner), '1');
                    rows.finish();
                });
    }
}
