package org.cub3d.format.grid;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.jspecify.annotations.Nullable;

/**
 * Every walk that a player can take from the spawn of a level with heights or teleporters. Those can be one-way, so the
 * order matters: a key at the bottom of a pit opens no door above it. The search therefore has a <em>layer</em> of
 * {@link Regions} for each set of keys, and a region that has a new key leads to another layer. A switch counts as a
 * key that has its door's character, and that the player may also walk past.
 *
 * <p>Each key can double the layers, so only the first few are followed in this way. Any other counts as held if
 * {@link Reachability} finds it at all.
 */
public final class Walks {
    private static final int MAX_FOLLOWED_KEYS = 6;

    /** In place of a set of keys, for a region that cannot be entered. */
    private static final int BLOCKED = -1;

    /**
     * A cell that the player can drop or be moved into, and from which no exit can then be reached.
     *
     * @param missingKey a key with which there would be a way on, or null
     */
    public record Trap(int cell, @Nullable Character missingKey) {}

    private final Regions regions;
    private final CellStack stack = new CellStack();

    /** A set of keys is an int, with a bit for each of these. */
    private final List<Character> followedKeys;

    private final int[] keysInRegion;
    private final int[] switchesInRegion;

    /** Indexed by a set of keys: the regions in which the player can be while holding just those. */
    private final BitSet[] layers;

    public Walks(Steps steps) {
        Grid grid = steps.grid;
        Reachability inAnyOrder = Reachability.of(steps);
        regions = new Regions(steps, inAnyOrder.reached());
        followedKeys = grid.legend.kinds().stream()
                .flatMap(kind -> grid.legend.lockOf(kind.symbol()).stream())
                .filter(inAnyOrder::hasKey)
                .distinct()
                .limit(MAX_FOLLOWED_KEYS)
                .toList();
        keysInRegion = new int[regions.count];
        grid.cellsWhere(symbol -> grid.legend.hasType(symbol, CellKind.Type.KEY))
                .and(inAnyOrder.reached())
                .forEach(cell -> keysInRegion[regions.at(cell)] |= bitOf((char) grid.symbol(cell)));
        switchesInRegion = new int[regions.count];
        if (grid.legend.hasSwitches()) {
            inAnyOrder
                    .reached()
                    .forEach(cell ->
                            steps.forEachDoorOpenedFrom(cell, door -> addSwitch(regions.at(cell), (char) door)));
        }
        layers = emptyLayers();
        layers[0].set(regions.at(steps.spawn));
        // Picking up a key only makes the int larger, so every way into a layer is known before its turn.
        for (int keys = 0; keys < layers.length; keys++) {
            spread(keys);
        }
    }

    /** Returns the cells that a player can reach from the spawn, in any level. */
    public static CellSet reachedIn(Steps steps) {
        if (steps.isReversible()) {
            return Reachability.of(steps).reached();
        }
        Walks walks = new Walks(steps);
        BitSet reached = new BitSet();
        Stream.of(walks.layers).forEach(reached::or);
        return walks.regions.cellsOf(reached);
    }

    private void addSwitch(int region, char door) {
        switchesInRegion[region] |= regions.isExitRegion(region) ? 0 : bitOf(door);
    }

    private BitSet[] emptyLayers() {
        return Stream.generate(BitSet::new).limit(1L << followedKeys.size()).toArray(BitSet[]::new);
    }

    /** Returns 0 for a character that is not a followed key. */
    private int bitOf(char symbol) {
        int index = followedKeys.indexOf(symbol);
        return index < 0 ? 0 : 1 << index;
    }

    /** Returns the keys that a player holds after entering a region, or {@link #BLOCKED}. */
    private int keysIn(int region, int keys) {
        Optional<Character> lock = regions.lockOf(region);
        return lock.isPresent() && (bitOf(lock.get()) & ~keys) != 0 ? BLOCKED : keys | keysInRegion[region];
    }

    private void spread(int keys) {
        layers[keys].stream().forEach(stack::push);
        while (!stack.isEmpty()) {
            int from = stack.pop();
            layers[keys | switchesInRegion[from]].set(from);
            regions.forEachLanding(from, cell -> {
                int region = regions.at(cell);
                int after = keysIn(region, keys);
                if (after == keys && !layers[keys].get(region)) {
                    stack.push(region);
                }
                if (after != BLOCKED) {
                    layers[after].set(region);
                }
            });
        }
    }

    /**
     * Returns a way into each area in which a player would be stuck. There are none if no exit can be reached at all.
     */
    public List<Trap> traps() {
        BitSet[] hopeful = emptyLayers();
        BitSet stuckRegions = new BitSet();
        Map<Integer, Integer> keysByLanding = new TreeMap<>();
        for (int keys = layers.length - 1; keys >= 0; keys--) {
            findHopeful(keys, hopeful);
            addLandings(keys, hopeful, keysByLanding);
            BitSet stuck = (BitSet) layers[keys].clone();
            stuck.andNot(hopeful[keys]);
            stuckRegions.or(stuck);
        }
        CellSet stuckCells = regions.cellsOf(stuckRegions);
        List<Trap> traps = new ArrayList<>();
        keysByLanding.forEach((cell, keys) -> {
            if (stuckCells.removeRegion(cell, CellSet.Connectivity.SIDES) > 0) {
                traps.add(new Trap(cell, keyThatWouldHelp(regions.at(cell), keys, hopeful)));
            }
        });
        return traps;
    }

    /** Finds the regions of a layer from which an exit can be reached, given those of the layers with more keys. */
    private void findHopeful(int keys, BitSet[] hopeful) {
        IntConsumer add = region -> {
            if (layers[keys].get(region) && !hopeful[keys].get(region)) {
                hopeful[keys].set(region);
                stack.push(region);
            }
        };
        layers[keys].stream()
                .filter(region -> regions.isExitRegion(region) || hopeful[keys | switchesInRegion[region]].get(region))
                .forEach(add);
        layers[keys].stream()
                .forEach(region -> regions.forEachLanding(region, cell -> {
                    int after = keysIn(regions.at(cell), keys);
                    if (after > keys && hopeful[after].get(regions.at(cell))) {
                        add.accept(region);
                    }
                }));
        while (!stack.isEmpty()) {
            regions.forEachSource(stack.pop(), add);
        }
    }

    private void addLandings(int keys, BitSet[] hopeful, Map<Integer, Integer> keysByLanding) {
        hopeful[keys].stream()
                .forEach(region -> regions.forEachLanding(region, cell -> {
                    int after = keysIn(regions.at(cell), keys);
                    if (after != BLOCKED && !hopeful[after].get(regions.at(cell))) {
                        keysByLanding.putIfAbsent(cell, after);
                    }
                }));
    }

    private @Nullable Character keyThatWouldHelp(int region, int held, BitSet[] hopeful) {
        return IntStream.range(0, hopeful.length)
                .filter(keys -> hopeful[keys].get(region) && (keys & ~held) != 0)
                .mapToObj(keys -> followedKeys.get(Integer.numberOfTrailingZeros(keys & ~held)))
                .findFirst()
                .orElse(null);
    }
}
