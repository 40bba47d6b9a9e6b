package org.cub3d.format.rules;

import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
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
import org.jspecify.annotations.Nullable;

public final class Unreachable implements MapCheck {
    private static final int MOST_EXPLAINED = 100;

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
        Set<Integer> first = IntStream.iterate(unreached.next(0), cell -> cell >= 0, cell -> unreached.next(cell + 1))
                .limit(MOST_EXPLAINED)
                .boxed()
                .collect(Collectors.toSet());
        Map<Integer, Integer> barriers = first.isEmpty() ? Map.of() : Reach.barriers(grid, reached, first);
        unreached.forEach(cell -> lost.add(() -> Fault.at(
                map.span(cell, 1),
                "this "
                        + Objects.requireNonNull(grid.legend.kind(grid.symbol(cell)))
                                .type()
                                .code() + " cannot be reached from the spawn",
                helpFor(map, barriers.get(cell)))));
    }

    private static String helpFor(ParsedMap map, @Nullable Integer barrier) {
        if (barrier == null) {
            return "open a way to it through the walls";
        }
        CellKind kind = map.grid.legend.kind(map.grid.symbol(barrier));
        String place = map.span(barrier, 1).describe();
        if (kind != null && kind.key().isPresent()) {
            return "the door at " + place + " needs the key '" + kind.key().get()
                    + "' first: put one within reach, or open another way";
        }
        return kind != null && kind.isSolid() && !kind.isBreakable()
                ? "the solid sprite at " + place + " is in the way: move it, or make it breakable"
                : "the way to it is through an exit, which ends the level: open another";
    }
}
