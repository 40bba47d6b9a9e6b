package org.cub3d.format.rules;

import org.cub3d.format.Cell;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;

public final class DoorFrame implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "A door that is not secret is not between two opposite walls",
                "It is a whole block",
                "DO wall.xpm\n{header}1111\n1ND1\n1001\n1111\n",
                "DO wall.xpm\n{header}11111\n1ND01\n11111\n");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        Grid grid = map.grid;
        if (map.oddities.stream().noneMatch(oddity -> grid.legend.cell(oddity.code) == Cell.DOOR)) {
            return;
        }
        Faults loose = faults.withExtensions().following(Rule.LEGEND_FORMAT);
        grid.where(symbol -> grid.legend.cell(symbol) == Cell.DOOR).forEach(door -> {
            if (!grid.doorShape(door).isPanel() && !grid.isSecret(door)) {
                loose.add(() -> Fault.at(
                        map.span(door, 1),
                        "this door is not between two opposite walls, so it is a whole block",
                        "put walls (1) to its left and right, or above and below it"));
            }
        });
    }
}
