package org.cub3d.format.grid;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;

/**
 * Where a player can get from the spawn. Each cell is visited once: a locked door that is met before its key waits in
 * that key's list, and joins the search when the key is found.
 */
public final class Reach {
    private final Grid grid;
    private final CellSet met;
    private final CellSet entered;
    private final boolean[] held = new boolean[128];
    private final Map<Character, IntStream.Builder> waiting = new HashMap<>();
    private int[] pending = new int[64];
    private int size;

    private Reach(Grid grid) {
        this.grid = grid;
        this.met = grid.none();
        this.entered = grid.none();
    }

    public static CellSet from(Grid grid, int spawn) {
        Reach search = new Reach(grid);
        search.meet(spawn);
        int[] steps = grid.sideSteps();
        while (search.size > 0) {
            int cell = search.pending[--search.size];
            for (int step : steps) {
                search.meet(cell + step);
            }
        }
        return search.entered;
    }

    /**
     * For each of some cells that were not reached, where the way to it is first barred. One that walls alone cut off
     * has no entry.
     */
    public static Map<Integer, Integer> barriers(Grid grid, CellSet reached, Set<Integer> goals) {
        Map<Integer, Integer> barriers = new HashMap<>();
        Reach search = new Reach(grid);
        reached.sides()
                .without(reached)
                .and(grid.where(grid.legend::isWalkable))
                .forEach(barrier -> {
                    if (!search.entered.has(barrier)) {
                        search.enter(barrier);
                    }
                    while (search.size > 0) {
                        int cell = search.pending[--search.size];
                        if (goals.contains(cell)) {
                            barriers.put(cell, barrier);
                        }
                        for (int step : grid.sideSteps()) {
                            if (!reached.has(cell + step)
                                    && !search.entered.has(cell + step)
                                    && grid.cell(cell + step).isWalkable()) {
                                search.enter(cell + step);
                            }
                        }
                    }
                });
        return barriers;
    }

    private void meet(int cell) {
        if (met.has(cell) || !grid.cell(cell).isWalkable()) {
            return;
        }
        met.add(cell);
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        if (kind == null) {
            enter(cell);
        } else if (kind.key().isPresent() && !held[kind.key().get()]) {
            waiting.computeIfAbsent(kind.key().get(), key -> IntStream.builder())
                    .add(cell);
        } else if (kind.type() == CellKind.Type.EXIT) {
            entered.add(cell); // The level ends here, so there is no way through.
        } else if (!kind.isSolid() || kind.isBreakable()) {
            enter(cell);
            if (kind.type() == CellKind.Type.KEY) {
                pickUp(kind.symbol());
            }
        }
    }

    private void pickUp(char key) {
        held[key] = true;
        IntStream.Builder doors = waiting.remove(key);
        if (doors != null) {
            doors.build().forEach(this::enter);
        }
    }

    private void enter(int cell) {
        entered.add(cell);
        pending = size < pending.length ? pending : Arrays.copyOf(pending, 2 * size);
        pending[size++] = cell;
    }
}
