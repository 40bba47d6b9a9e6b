package org.cub3d.format.rules;

import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.syntax.ParsedMap;

public final class DuplicatePlayer implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "There is another player",
                "Keep the first",
                "{header}1111\n1NS1\n1111\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        map.players.forEach(cell -> {
            if (cell != map.spawnCell()) {
                faults.add(() -> Fault.at(
                                map.span(cell, 1), "the map already has a player", "replace one of the two with 0")
                        .repeating(map.span(map.spawnCell(), 1))
                        .recoveredAs("this one is floor")
                        .unsafeFix(edits -> edits.replace(map.span(cell, 1), "0")));
            }
        });
    }
}
