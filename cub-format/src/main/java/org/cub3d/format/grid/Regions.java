package org.cub3d.format.grid;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.cub3d.format.CellKind;

/**
 * The cells that a player might reach, as a graph. A <em>region</em> is a set of cells among which the player can walk
 * freely, both ways. Each key, locked door and exit is a region by itself. A <em>link</em> is a step into another
 * region.
 */
final class Regions {
    static final int NONE = -1;

    /** The regions are numbered from 0. */
    final int count;

    private final Steps steps;
    private final Grid grid;
    private final CellSet cells;
    private final int[] regionOfCell;

    // Indexed by link. Each region has a list of the links from it, and one of the links to it.
    private final int[] sources;
    private final int[] landings;
    private final int[] nextFrom;
    private final int[] nextTo;

    // Indexed by region.
    private final int[] firstFrom;
    private final int[] firstTo;
    private final int[] firstCells;

    Regions(Steps steps, CellSet cells) {
        this.steps = steps;
        this.grid = steps.grid;
        this.cells = cells;
        this.regionOfCell = new int[grid.symbols.length];
        Arrays.fill(regionOfCell, NONE);
        IntStream.Builder seeds = IntStream.builder();
        IntStream.Builder from = IntStream.builder();
        IntStream.Builder to = IntStream.builder();
        CellStack stack = new CellStack();
        int regions = 0;
        for (int cell = cells.nextCell(0); cell >= 0; cell = cells.nextCell(cell + 1)) {
            if (regionOfCell[cell] == NONE) {
                seeds.add(cell);
                fill(cell, regions++, stack, from, to);
            }
        }
        count = regions;
        firstCells = seeds.build().toArray();
        sources = from.build().toArray();
        landings = to.build().toArray();
        firstFrom = new int[count];
        firstTo = new int[count];
        nextFrom = chain(firstFrom, link -> sources[link]);
        nextTo = chain(firstTo, link -> regionOfCell[landings[link]]);
    }

    private void fill(int seed, int region, CellStack stack, IntStream.Builder from, IntStream.Builder to) {
        int[] sideSteps = grid.sideSteps();
        regionOfCell[seed] = region;
        if (!isExit(seed)) {
            stack.push(seed); // The level ends at an exit, so nothing leads on from it.
        }
        while (!stack.isEmpty()) {
            int cell = stack.pop();
            for (int step : sideSteps) {
                int next = steps.landingOf(cell + step);
                if (regionOfCell[next] == region || !cells.contains(next) || !steps.allows(cell, cell + step)) {
                    continue;
                }
                boolean isTwoWay = next == cell + step && steps.landingOf(cell) == cell && steps.allows(next, cell);
                if (standsAlone(seed) || standsAlone(next) || !isTwoWay) {
                    from.add(region);
                    to.add(next);
                } else {
                    regionOfCell[next] = region;
                    stack.push(next);
                }
            }
        }
    }

    private boolean isExit(int cell) {
        return grid.legend.hasType(grid.symbol(cell), CellKind.Type.EXIT);
    }

    private boolean standsAlone(int cell) {
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        return kind != null
                && (grid.legend.lockOf(kind.symbol()).isPresent()
                        || kind.type() == CellKind.Type.KEY
                        || kind.type() == CellKind.Type.EXIT);
    }

    /** Threads the links into one list for each region, and returns what follows each link. */
    private int[] chain(int[] firsts, IntUnaryOperator regionOfLink) {
        int[] next = new int[sources.length];
        Arrays.fill(firsts, NONE);
        for (int link = 0; link < next.length; link++) {
            next[link] = firsts[regionOfLink.applyAsInt(link)];
            firsts[regionOfLink.applyAsInt(link)] = link;
        }
        return next;
    }

    int at(int cell) {
        return regionOfCell[cell];
    }

    boolean isExitRegion(int region) {
        return isExit(firstCells[region]);
    }

    /** Returns the key that a region needs, if it is a locked door. */
    Optional<Character> lockOf(int region) {
        return grid.legend.lockOf(grid.symbol(firstCells[region]));
    }

    /** Gives an action the cell in which each link from a region lands. */
    void forEachLanding(int region, IntConsumer action) {
        for (int link = firstFrom[region]; link != NONE; link = nextFrom[link]) {
            action.accept(landings[link]);
        }
    }

    /** Gives an action the source of each link to a region. */
    void forEachSource(int region, IntConsumer action) {
        for (int link = firstTo[region]; link != NONE; link = nextTo[link]) {
            action.accept(sources[link]);
        }
    }

    CellSet cellsOf(BitSet regions) {
        CellSet found = grid.emptySet();
        cells.forEach(cell -> {
            if (regions.get(regionOfCell[cell])) {
                found.add(cell);
            }
        });
        return found;
    }
}
