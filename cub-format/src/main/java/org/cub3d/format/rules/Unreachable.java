package org.cub3d.format.rules;

import java.util.Objects;
import java.util.Optional;
import java.util.function.IntPredicate;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Fault;
import org.cub3d.format.check.Faults;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Reach;
import org.cub3d.format.syntax.ParsedMap;

public final class Unreachable implements MapCheck {
    @Override
    public Explanation explain() {
        String legend = "{header}CELL G door key=k 90,60,30\nCELL k key 255,220,0\n";
        return new Explanation(
                "An exit or a key cannot be reached from the spawn, given walls, solid sprites, other exits, and which keys can be had first",
                Explanation.UNCHANGED,
                legend + "11111\n1EGk1\n11111\n",
                legend + "111111\n1EkG01\n111111\n");
    }

    @Override
    public void run(ParsedMap map, Faults faults) {
        Grid grid = map.grid;
        IntPredicate isGoal =
                symbol -> grid.legend.is(symbol, CellKind.Type.KEY) || grid.legend.is(symbol, CellKind.Type.EXIT);
        if (map.spawn == null || map.oddities.stream().noneMatch(oddity -> isGoal.test(oddity.code))) {
            return;
        }
        Faults lost = faults.withExtensions()
                .following(Rule.LEGEND_FORMAT)
                .following(Rule.BLANK_LINE_IN_MAP)
                .following(Rule.TAB_IN_MAP)
                .following(Rule.OPEN_MAP);
        CellSet reached = Reach.from(grid, map.spawnCell());
        CellSet unreached = grid.where(isGoal).without(reached);
        String help = unreached.next(0) < 0 ? "" : helpFor(map, reached);
        unreached.forEach(cell -> lost.add(() -> Fault.at(
                map.span(cell, 1),
                "this "
                        + Objects.requireNonNull(grid.legend.kind(grid.symbol(cell)))
                                .type()
                                .code() + " cannot be reached from the spawn",
                help)));
    }

    /** Names the first locked door at which the player is stopped. */
    private static String helpFor(ParsedMap map, CellSet reached) {
        Grid grid = map.grid;
        int door = reached.sides()
                .without(reached)
                .and(grid.where(symbol -> grid.legend.is(symbol, CellKind.Type.DOOR)))
                .next(0);
        Optional<Character> key = door < 0
                ? Optional.empty()
                : Objects.requireNonNull(grid.legend.kind(grid.symbol(door))).key();
        return key.map(symbol -> "the door at " + map.span(door, 1).describe() + " needs the key '" + symbol
                        + "' first: put one within reach, or open another way")
                .orElse("open a way to it, past the walls, solid sprites and exits");
    }
}
