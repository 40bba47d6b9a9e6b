package org.cub3d.format.rules;

import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowEdits;

public final class MissingPlayer implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "There is no `N`, `S`, `E` or `W`", Explanation.NONE, "{header}111\n101\n111\n", "{header}{map}");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        if (map.spawn == null) {
            faults.add(() -> Fault.ofFile(
                            "the map has no player", "replace one 0 with N, S, E or W: the way the player faces")
                    .unsafeFix(edits -> {
                        int cell = map.typed
                                .where(symbol -> symbol == Grid.FLOOR)
                                .without(map.outline.open)
                                .next(0);
                        RowEdits rows = new RowEdits(map.rows(), edits);
                        if (cell >= 0) {
                            rows.put(map.grid.x(cell), map.grid.y(cell), 'N');
                        }
                        rows.finish();
                    }));
        }
    }
}
