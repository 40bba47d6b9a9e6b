package org.cub3d.format.rules;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.syntax.ParsedMap;

public final class MapIslands implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The map has pieces that touch at neither side nor corner",
                Explanation.UNCHANGED,
                "{header}111\n1N1\n111 1\n",
                "{header}111\n1N1\n11111\n");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        CellSet pieces = map.outline.voids.opposite(map.grid);
        Faults afterTab = faults.following(Rule.TAB_IN_MAP);
        Faults afterBlank = faults.following(Rule.BLANK_LINE_IN_MAP);
        pieces.takePiece(pieces.next(0), true);
        for (int cell = pieces.next(0); cell >= 0; cell = pieces.next(cell)) {
            int first = cell;
            pieces.takePiece(first, true);
            (map.isNearTab(first) ? afterTab : map.rows().isGap(map.grid.y(first) - 1) ? afterBlank : faults)
                    .add(() -> Fault.at(
                            map.span(first, 1),
                            "this piece of the map does not touch the first one",
                            "join the two with walls (1), or delete one"));
        }
    }
}
