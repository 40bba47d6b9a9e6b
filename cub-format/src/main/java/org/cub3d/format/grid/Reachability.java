package org.cub3d.format.grid;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;

/**
 * A depth-first search for the cells that a player can reach from the spawn. Each cell is visited once. A locked door
 * that is found before its key is set aside, and rejoins the search when the key is found. A switch counts as a key
 * that has its door's character. That is exact where every step can be taken back. Elsewhere it may find too much, and
 * {@link Walks} narrows it down.
 */
public final class Reachability {
    private final Steps steps;
    private final Grid grid;
    private final int[] sideSteps;
    private final CellSet seen;
    private final CellSet reached;
    private final boolean[] hasKey = new boolean[128];
    private final Map<Character, IntStream.Builder> lockedDoorsByKey = new HashMap<>();
    private final CellStack stack = new CellStack();

    private Reachability(Steps steps) {
        this.steps = steps;
        this.grid = steps.grid;
        this.sideSteps = grid.sideSteps();
        this.seen = grid.emptySet();
        this.reached = grid.emptySet();
    }

    static Reachability of(Steps steps) {
        Reachability search = new Reachability(steps);
        search.tryToEnter(steps.spawn);
        IntConsumer useSwitch = door -> search.pickUp((char) door);
        while (!search.stack.isEmpty()) {
            int cell = search.stack.pop();
            steps.forEachDoorOpenedFrom(cell, useSwitch);
            for (int step : search.sideSteps) {
                search.tryToStep(cell, cell + step);
            }
        }
        return search;
    }

    CellSet reached() {
        return reached;
    }

    boolean hasKey(char key) {
        return hasKey[key];
    }

    /**
     * Maps each unreached goal to the cell that blocks the way there, such as a locked door or a solid sprite. A goal
     * that is cut off by walls alone has no entry.
     */
    public static Map<Integer, Integer> findBarriers(Steps steps, CellSet reached, Set<Integer> goals) {
        Grid grid = steps.grid;
        Map<Integer, Integer> barrierByGoal = new HashMap<>();
        Reachability search = new Reachability(steps);
        search.reached.or(reached);
        CellSet barriers = reached.sideNeighbors().andNot(reached).and(grid.cellsWhere(grid.legend::isWalkable));
        barriers.forEach(barrier -> search.exploreBeyond(barrier, cell -> {
            if (goals.contains(cell)) {
                barrierByGoal.put(cell, barrier);
            }
        }));
        return barrierByGoal;
    }

    /** Visits each cell that is not yet reached and lies beyond a barrier, passing through everything but walls. */
    private void exploreBeyond(int barrier, IntConsumer visitor) {
        if (!reached.contains(barrier)) {
            enter(barrier);
        }
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            visitor.accept(cell);
            for (int step : sideSteps) {
                if (!reached.contains(cell + step) && grid.cell(cell + step).isWalkable()) {
                    enter(cell + step);
                }
            }
            if (!reached.contains(steps.landingOf(cell))) {
                enter(steps.landingOf(cell));
            }
        }
    }

    private void tryToStep(int from, int to) {
        if (grid.cell(to).isWalkable() && !seen.contains(steps.landingOf(to)) && steps.allows(from, to)) {
            tryToEnter(steps.landingOf(to));
        }
    }

    private void tryToEnter(int cell) {
        seen.add(cell);
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        Optional<Character> lock = grid.legend.lockOf(grid.symbol(cell));
        if (kind == null) {
            enter(cell);
        } else if (lock.isPresent() && !hasKey[lock.get()]) {
            lockedDoorsByKey
                    .computeIfAbsent(lock.get(), key -> IntStream.builder())
                    .add(cell);
        } else if (kind.type() == CellKind.Type.EXIT) {
            reached.add(cell); // The level ends here, so the search does not go through it.
        } else if (!isAlwaysInTheWay(kind)) {
            enter(cell);
            if (kind.type() == CellKind.Type.KEY) {
                pickUp(kind.symbol());
            }
        }
    }

    private static boolean isAlwaysInTheWay(CellKind kind) {
        return kind.type() == CellKind.Type.BARS || isFixedObstacle(kind);
    }

    /** Returns true for a solid sprite that can be neither broken nor lured away. */
    public static boolean isFixedObstacle(CellKind kind) {
        return kind.isSolid() && !kind.isBreakable() && kind.chaseSpeed() == 0;
    }

    private void pickUp(char key) {
        IntStream.Builder doors = hasKey[key] ? null : lockedDoorsByKey.remove(key);
        hasKey[key] = true;
        if (doors != null) {
            doors.build().forEach(this::enter);
        }
    }

    private void enter(int cell) {
        reached.add(cell);
        stack.push(cell);
    }
}
