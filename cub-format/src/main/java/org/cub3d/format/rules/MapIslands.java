package org.cub3d.format.rules;

import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.syntax.ParsedMap;

/** Reports each piece of the map that does not touch the first one. */
final class MapIslands implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The map has separate pieces, which do not touch even at a corner",
                Explanation.UNCHANGED,
                "{header}111\n1N1\n111 1\n",
                "{header}111\n1N1\n11111\n");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        Problems causedByTab = problems.causedBy(Rule.TAB_IN_MAP);
        Problems causedByBlankLine = problems.causedBy(Rule.BLANK_LINE_IN_MAP);
        CellSet remaining = map.outline.voids.complement();
        remaining.removeRegion(remaining.nextCell(0), CellSet.Connectivity.SIDES_AND_CORNERS);
        for (int cell = remaining.nextCell(0); cell >= 0; cell = remaining.nextCell(cell)) {
            int first = cell;
            remaining.removeRegion(first, CellSet.Connectivity.SIDES_AND_CORNERS);
            Problems target = problems;
            if (map.isNearTab(first)) {
                target = causedByTab;
            } else if (map.rows().isBlank(map.grid.y(first) - 1)) {
                target = causedByBlankLine;
            }
            target.add(() -> Problem.at(
                    map.span(first, 1),
                    "this piece of the map does not touch the first one",
                    "join the two with walls (1), or delete one"));
        }
    }
}
