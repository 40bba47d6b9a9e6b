package org.cub3d.format.grid;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;

/**
 * A depth-first search for the cells that a player can reach from the spawn. Each cell is visited once. A locked door
 * that is found before its key is set aside, and rejoins the search when the key is found.
 */
public final class Reachability {
    private final Grid grid;
    private final int[] sideSteps;
    private final CellSet seen;
    private final CellSet reached;
    private final boolean[] hasKey = new boolean[128];
    private final Map<Character, IntStream.Builder> lockedDoorsByKey = new HashMap<>();
    private int[] stack = new int[64];
    private int stackSize;

    private Reachability(Grid grid) {
        this.grid = grid;
        this.sideSteps = grid.sideSteps();
        this.seen = grid.emptySet();
        this.reached = grid.emptySet();
    }

    /** Returns the cells that can be reached from the spawn. */
    public static CellSet from(Grid grid, int spawn) {
        Reachability search = new Reachability(grid);
        search.tryToEnter(spawn);
        while (search.stackSize > 0) {
            int cell = search.stack[--search.stackSize];
            for (int step : search.sideSteps) {
                search.tryToEnter(cell + step);
            }
        }
        return search.reached;
    }

    /**
     * Maps each unreached goal to the cell that blocks the way there, such as a locked door or a solid sprite. A goal
     * that is cut off by walls alone has no entry.
     */
    public static Map<Integer, Integer> findBarriers(Grid grid, CellSet reached, Set<Integer> goals) {
        Map<Integer, Integer> barrierByGoal = new HashMap<>();
        Reachability search = new Reachability(grid);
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
        while (stackSize > 0) {
            int cell = stack[--stackSize];
            visitor.accept(cell);
            for (int step : sideSteps) {
                if (!reached.contains(cell + step) && grid.cell(cell + step).isWalkable()) {
                    enter(cell + step);
                }
            }
        }
    }

    private void tryToEnter(int cell) {
        if (seen.contains(cell) || !grid.cell(cell).isWalkable()) {
            return;
        }
        seen.add(cell);
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        if (kind == null) {
            enter(cell);
        } else if (kind.key().isPresent() && !hasKey[kind.key().get()]) {
            lockedDoorsByKey
                    .computeIfAbsent(kind.key().get(), key -> IntStream.builder())
                    .add(cell);
        } else if (kind.type() == CellKind.Type.EXIT) {
            reached.add(cell); // The level ends here, so the search does not go through it.
        } else if (kind.type() != CellKind.Type.BARS && !isFixedObstacle(kind)) {
            enter(cell);
            if (kind.type() == CellKind.Type.KEY) {
                pickUp(kind.symbol());
            }
        }
    }

    /** Returns true for a solid sprite that can be neither broken nor lured away. */
    public static boolean isFixedObstacle(CellKind kind) {
        return kind.isSolid() && !kind.isBreakable() && kind.chaseSpeed() == 0;
    }

    private void pickUp(char key) {
        hasKey[key] = true;
        IntStream.Builder doors = lockedDoorsByKey.remove(key);
        if (doors != null) {
            doors.build().forEach(this::enter);
        }
    }

    private void enter(int cell) {
        reached.add(cell);
        stack = stackSize < stack.length ? stack : Arrays.copyOf(stack, 2 * stackSize);
        stack[stackSize++] = cell;
    }
}
