package org.cub3d.format.rules;

import org.cub3d.format.Cell;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;

/** Reports a door that has no walls to slide between. */
final class DoorFrame implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A door is not between two opposite walls. Secret doors are exempt",
                "The door fills its whole cell, instead of being a thin panel.",
                "DO wall.xpm\n{header}1111\n1ND1\n1001\n1111\n",
                "DO wall.xpm\n{header}11111\n1ND01\n11111\n");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        Grid grid = map.grid;
        if (map.extraCharacters.stream().noneMatch(character -> grid.legend.cell(character.code) == Cell.DOOR)) {
            return;
        }
        Problems unframed = problems.withExtensions().causedBy(Rule.LEGEND_FORMAT);
        grid.cellsWhere(symbol -> grid.legend.cell(symbol) == Cell.DOOR).forEach(door -> {
            if (!grid.isSecret(door) && !grid.isPanelAlong(door, 1) && !grid.isPanelAlong(door, grid.stride)) {
                unframed.add(() -> Problem.at(
                        map.span(door, 1),
                        "this door is not between two opposite walls, so it fills its whole cell",
                        "put walls (1) to its left and right, or above and below it"));
            }
        });
    }
}
