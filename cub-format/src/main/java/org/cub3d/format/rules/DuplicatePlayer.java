package org.cub3d.format.rules;

import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.syntax.ParsedMap;

/** Reports every player after the first. */
final class DuplicatePlayer implements MapCheck {
    @Override
    public Explanation explain() {
        return new Explanation(
                "The map has more than one player",
                "The first one that is inside the walls is used, and the others become floor.",
                "{header}1111\n1NS1\n1111\n",
                "{header}1111\n1N01\n1111\n");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        map.players.forEach(cell -> {
            if (cell != map.spawnCell()) {
                problems.add(() -> Problem.at(
                                map.span(cell, 1), "the map already has a player", "replace one of the two with 0")
                        .duplicateOf(map.span(map.spawnCell(), 1))
                        .recoveredAs("this one is read as floor")
                        .unsafeFix("Replace this player with floor", edits -> edits.replace(map.span(cell, 1), "0")));
            }
        });
    }
}
