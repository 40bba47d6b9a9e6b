package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.MapCheck;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Reachability;
import org.cub3d.format.syntax.ParsedMap;
import org.jspecify.annotations.Nullable;

/** Reports each key and exit that a player cannot get to. */
final class Unreachable implements MapCheck {
    /** No more diagnostics than this are shown, so there is no need to find what blocks any further ones. */
    private static final int MAX_EXPLAINED = 100;

    @Override
    public Explanation explain() {
        String legend = "{header}CELL G door key=k 90,60,30\nCELL k key 255,220,0\n";
        return new Explanation(
                "An exit or a key cannot be reached from the spawn, because of walls, bars, solid sprites, other exits, or doors whose keys cannot be reached first",
                Explanation.UNCHANGED,
                legend + "11111\n1EGk1\n11111\n",
                legend + "111111\n1EkG01\n111111\n");
    }

    @Override
    public void run(ParsedMap map, Problems problems) {
        Grid grid = map.grid;
        IntPredicate isGoal = symbol ->
                grid.legend.hasType(symbol, CellKind.Type.KEY) || grid.legend.hasType(symbol, CellKind.Type.EXIT);
        if (map.spawn == null || map.extraCharacters.stream().noneMatch(character -> isGoal.test(character.code))) {
            return;
        }
        Problems unreachable = problems.withExtensions()
                .causedBy(Rule.LEGEND_FORMAT)
                .causedBy(Rule.BLANK_LINE_IN_MAP)
                .causedBy(Rule.TAB_IN_MAP)
                .causedBy(Rule.OPEN_MAP);
        CellSet reached = Reachability.from(grid, map.spawnCell());
        CellSet goals = grid.cellsWhere(isGoal).andNot(reached);
        if (goals.isEmpty()) {
            return;
        }
        Set<Integer> explained = IntStream.iterate(
                        goals.nextCell(0), cell -> cell >= 0, cell -> goals.nextCell(cell + 1))
                .limit(MAX_EXPLAINED)
                .boxed()
                .collect(Collectors.toSet());
        Map<Integer, Integer> barriers = Reachability.findBarriers(grid, reached, explained);
        goals.forEach(goal -> unreachable.add(() -> describe(map, goal, barriers.get(goal))));
    }

    private static Problem describe(ParsedMap map, int goal, @Nullable Integer barrier) {
        CellKind kind = requireNonNull(map.grid.legend.kind(map.grid.symbol(goal)));
        String help = barrier == null ? "open a way to it through the walls" : helpFor(map, barrier);
        return Problem.at(map.span(goal, 1), "this " + kind.type().code() + " cannot be reached from the spawn", help);
    }

    private static String helpFor(ParsedMap map, int barrier) {
        CellKind kind = map.grid.legend.kind(map.grid.symbol(barrier));
        String position = map.span(barrier, 1).describe();
        if (kind != null && kind.key().isPresent()) {
            return "the door at " + position + " needs the key '" + kind.key().get()
                    + "' first: put one within reach, or open another way";
        }
        if (kind != null && kind.type() == CellKind.Type.BARS) {
            return "the bars at " + position + " are in the way: open another way, or make them a see-through door";
        }
        return kind != null && Reachability.isFixedObstacle(kind)
                ? "the solid sprite at " + position + " is in the way: move it, or make it breakable"
                : "the way to it is through an exit, which ends the level: open another way";
    }
}
