package org.cub3d.format.grid;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/**
 * Every walk that a player can take from the spawn. A drop is one-way, so the order matters: a key at the bottom of a
 * pit opens no door above it. The search therefore has a <em>layer</em> of cells for each set of keys, and picking up
 * a key moves the player to another layer. Each cell is visited at most once in each.
 *
 * <p>Each key doubles the layers, so only the first few are followed in this way. Any other counts as held if
 * {@link Reachability} finds it at all.
 */
public final class Walks {
    private static final int MAX_FOLLOWED_KEYS = 6;

    /** In place of a set of keys, for a step that cannot be taken. */
    private static final int BLOCKED = -1;

    /**
     * A cell that the player can drop into, and from which no exit can then be reached.
     *
     * @param missingKey a key with which there would be a way on, or null
     */
    public record Trap(int cell, @Nullable Character missingKey) {}

    private final Steps steps;
    private final Grid grid;
    private final int[] sideSteps;
    private final Reachability inAnyOrder;
    private final CellStack stack = new CellStack();

    /** A set of keys is an int, with a bit for each of these. */
    private final List<Character> followedKeys;

    /** Indexed by a set of keys: where the player can be while holding just those. It is null if nowhere. */
    private final @Nullable CellSet[] layers;

    public Walks(Steps steps) {
        this.steps = steps;
        this.grid = steps.grid;
        this.sideSteps = grid.sideSteps();
        this.inAnyOrder = Reachability.of(steps);
        this.followedKeys = grid.legend.kinds().stream()
                .flatMap(kind -> kind.key().stream())
                .filter(key -> !steps.isFlat() && inAnyOrder.hasKey(key))
                .distinct()
                .limit(MAX_FOLLOWED_KEYS)
                .toList();
        this.layers = new CellSet[1 << followedKeys.size()];
        if (followedKeys.isEmpty()) {
            layers[0] = inAnyOrder.reached();
            return;
        }
        layer(0).add(steps.spawn);
        // Picking up a key only makes the int larger, so every way into a layer is known before its turn.
        for (int keys = 0; keys < layers.length; keys++) {
            if (layers[keys] != null) {
                spread(keys);
            }
        }
    }

    private CellSet layer(int keys) {
        if (layers[keys] == null) {
            layers[keys] = grid.emptySet();
        }
        return requireNonNull(layers[keys]);
    }

    private void spread(int keys) {
        layer(keys).forEach(stack::push);
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            for (int step : sideSteps) {
                int after = layer(keys).contains(cell + step) ? BLOCKED : keysAfterStep(keys, cell, cell + step);
                if (after != BLOCKED) {
                    layer(after).add(cell + step);
                }
                if (after == keys) {
                    stack.push(cell + step);
                }
            }
        }
    }

    /** Returns the keys that a player holds after a step, or {@link #BLOCKED}. */
    private int keysAfterStep(int keys, int from, int to) {
        if (isExit(from) || !grid.cell(to).isWalkable() || !steps.allows(from, to)) {
            return BLOCKED;
        }
        CellKind kind = grid.legend.kind(grid.symbol(to));
        if (kind == null) {
            return keys;
        }
        boolean isLocked = kind.key().isPresent() && !holds(keys, kind.key().get());
        return isLocked || Reachability.isAlwaysInTheWay(kind) ? BLOCKED : keys | bitOf(kind.symbol());
    }

    private boolean holds(int keys, char key) {
        return inAnyOrder.hasKey(key) && (bitOf(key) & ~keys) == 0;
    }

    /** Returns 0 for a character that is not a followed key. */
    private int bitOf(char symbol) {
        int index = followedKeys.indexOf(symbol);
        return index < 0 ? 0 : 1 << index;
    }

    private boolean isExit(int cell) {
        return grid.legend.hasType(grid.symbol(cell), CellKind.Type.EXIT);
    }

    /** Returns the cells that some walk reaches. */
    public CellSet reached() {
        return Stream.of(layers).filter(Objects::nonNull).reduce(grid.emptySet(), CellSet::or);
    }

    /** Returns a way into each area in which a player would be stuck. There are none if no exit can be reached at all. */
    public List<Trap> traps() {
        CellSet[] hopeful = new CellSet[layers.length];
        Arrays.fill(hopeful, grid.emptySet());
        CellSet stuck = grid.emptySet();
        Map<Integer, Integer> keysByLanding = new TreeMap<>();
        for (int keys = layers.length - 1; keys >= 0; keys--) {
            if (layers[keys] != null) {
                hopeful[keys] = findHopeful(keys, hopeful);
                stuck.or(layer(keys).copy().andNot(hopeful[keys]));
                addLandings(keys, hopeful, keysByLanding);
            }
        }
        List<Trap> traps = new ArrayList<>();
        keysByLanding.forEach((cell, keys) -> {
            if (stuck.removeRegion(cell, CellSet.Connectivity.SIDES) > 0) {
                traps.add(new Trap(cell, keyThatWouldHelp(cell, keys, hopeful)));
            }
        });
        return traps;
    }

    /** Returns the cells of a layer from which an exit can be reached, given those of the layers with more keys. */
    private CellSet findHopeful(int keys, CellSet[] hopeful) {
        CellSet layer = layer(keys);
        CellSet found = grid.emptySet();
        layer.forEach(cell -> {
            if (isExit(cell) || leadsToHopefulKey(keys, cell, hopeful)) {
                found.add(cell);
                stack.push(cell);
            }
        });
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            for (int step : sideSteps) {
                int before = cell + step;
                if (layer.contains(before) && !found.contains(before) && keysAfterStep(keys, before, cell) == keys) {
                    found.add(before);
                    stack.push(before);
                }
            }
        }
        return found;
    }

    private boolean leadsToHopefulKey(int keys, int cell, CellSet[] hopeful) {
        for (int step : sideSteps) {
            int after = layer(keys).contains(cell + step) ? keys : keysAfterStep(keys, cell, cell + step);
            if (after > keys && hopeful[after].contains(cell + step)) {
                return true;
            }
        }
        return false;
    }

    private void addLandings(int keys, CellSet[] hopeful, Map<Integer, Integer> keysByLanding) {
        hopeful[keys].forEach(cell -> {
            for (int step : sideSteps) {
                int after = hopeful[keys].contains(cell + step) ? BLOCKED : keysAfterStep(keys, cell, cell + step);
                if (after != BLOCKED && !hopeful[after].contains(cell + step)) {
                    keysByLanding.putIfAbsent(cell + step, after);
                }
            }
        });
    }

    private @Nullable Character keyThatWouldHelp(int cell, int held, CellSet[] hopeful) {
        return IntStream.range(0, hopeful.length)
                .filter(keys -> hopeful[keys].contains(cell) && (keys & ~held) != 0)
                .mapToObj(keys -> followedKeys.get(Integer.numberOfTrailingZeros(keys & ~held)))
                .findFirst()
                .orElse(null);
    }
}
