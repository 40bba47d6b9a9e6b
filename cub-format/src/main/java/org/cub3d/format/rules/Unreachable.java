package org.cub3d.format.rules;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;
import org.cub3d.format.Rule;
import org.cub3d.format.check.Check;
import org.cub3d.format.check.Document;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.check.Problem;
import org.cub3d.format.check.Problems;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Reachability;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.grid.Walks;
import org.cub3d.format.syntax.ParsedMap;

/** Reports each key and exit that a player cannot get to. */
final class Unreachable implements Check {
    /** No more diagnostics than this are shown, so there is no need to find what blocks any further ones. */
    private static final int MAX_EXPLAINED = 100;

    @Override
    public Explanation explain() {
        String legend = "{header}CELL G door key=k 90,60,30\nCELL k key 255,220,0\n";
        return new Explanation(
                "An exit or a key cannot be reached from the spawn, because of walls, heights, bars, solid sprites, other exits, or doors whose keys or switches cannot be reached first",
                Explanation.UNCHANGED,
                legend + "11111\n1EGk1\n11111\n",
                legend + "111111\n1EkG01\n111111\n");
    }

    @Override
    public void run(Document file, Problems problems) {
        ParsedMap map = file.map();
        if (map == null) {
            return;
        }
        Grid grid = map.grid;
        IntPredicate isGoal = symbol ->
                grid.legend.hasType(symbol, CellKind.Type.KEY) || grid.legend.hasType(symbol, CellKind.Type.EXIT);
        if (map.spawn == null || map.extraCharacters.stream().noneMatch(character -> isGoal.test(character.code))) {
            return;
        }
        Problems unreachable = ofSoundMap(problems);
        Steps steps = file.stepsIn(map);
        CellSet reached = Walks.reachedIn(steps);
        CellSet goals = grid.cellsWhere(isGoal).andNot(reached);
        if (goals.isEmpty()) {
            return;
        }
        Set<Integer> explained = IntStream.iterate(
                        goals.nextCell(0), cell -> cell >= 0, cell -> goals.nextCell(cell + 1))
                .limit(MAX_EXPLAINED)
                .boxed()
                .collect(Collectors.toSet());
        Map<Integer, Integer> barriers = Reachability.findBarriers(steps, reached, explained);
        String helpWithNoBarrier = helpWithNoBarrier(steps, reached);
        goals.forEach(goal -> unreachable.add(() -> {
            Integer barrier = barriers.get(goal);
            return describe(map, goal, barrier == null ? helpWithNoBarrier : helpFor(map, steps, reached, barrier));
        }));
    }

    /** Returns a view for problems with the ways through a map, which mean nothing while the map itself is in doubt. */
    static Problems ofSoundMap(Problems problems) {
        return problems.withExtensions()
                .causedBy(Rule.LEGEND_FORMAT)
                .causedBy(Rule.BLANK_LINE_IN_MAP)
                .causedBy(Rule.TAB_IN_MAP)
                .causedBy(Rule.OPEN_MAP);
    }

    private static Problem describe(ParsedMap map, int goal, String help) {
        CellKind kind = requireNonNull(map.grid.legend.kind(map.grid.symbol(goal)));
        return Problem.at(map.span(goal, 1), "this " + kind.type().code() + " cannot be reached from the spawn", help);
    }

    private static String helpWithNoBarrier(Steps steps, CellSet reached) {
        Set<Integer> idle = steps.grid.legend.kinds().stream()
                .filter(steps::isIdleTeleporter)
                .map(kind -> (int) kind.symbol())
                .collect(Collectors.toSet());
        int teleporter = steps.grid.cellsWhere(idle::contains).and(reached).nextCell(0);
        String help = "open a way to it through the walls";
        return teleporter < 0
                ? help
                : help + ". The teleporter '" + (char) steps.grid.symbol(teleporter)
                        + "' does nothing until its target has " + Heights.HEADROOM + " of headroom";
    }

    private static String helpFor(ParsedMap map, Steps steps, CellSet reached, int barrier) {
        CellKind kind = map.grid.legend.kind(map.grid.symbol(barrier));
        String position = map.span(barrier, 1).describe();
        int[] approaches = IntStream.of(map.grid.sideSteps())
                .map(step -> barrier + step)
                .filter(reached::contains)
                .toArray();
        if (IntStream.of(approaches).noneMatch(cell -> steps.allows(cell, barrier))) {
            return helpForHeights(steps.heightsAt(approaches[0]), steps.heightsAt(barrier), position);
        }
        if (steps.landingOf(barrier) != barrier) {
            return "the teleporter at " + position + " is in the way: open another way";
        }
        if (kind != null && map.grid.legend.isOpenedBySwitch(kind.symbol())) {
            return "the door at " + position + " opens by a switch: put a wall with opens=" + kind.symbol()
                    + " within reach, or open another way";
        }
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

    private static String helpForHeights(Heights from, Heights to, String position) {
        if (from.allowsStepTo(to)) {
            return "the solid sprite at " + position + " is too far below to hit: move it, or open another way";
        }
        return (float) (to.level() - from.level()) > (float) Heights.MAX_STEP
                ? "the step up at " + position + " is too high: add steps of at most " + Heights.MAX_STEP
                : "the opening at " + position + " is too low: the player needs " + Heights.HEADROOM
                        + " between the higher floor and the lower ceiling";
    }
}
