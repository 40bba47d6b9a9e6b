package org.cub3d.format.rules;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.recovery.ClosedMapGuess;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.Rows;

/** Groups a map's open cells by their likely cause, so that one mistake gives one diagnostic. */
final class Openings {
    /**
     * Open cells that touch each other, lie along the same short row, or touch the same enclosed void.
     *
     * @param cells the open cells, in reading order
     * @param enclosedVoid the enclosed void cells that they touch
     */
    @SuppressWarnings("ArrayRecordComponent") // Openings are never compared.
    record Opening(int[] cells, int[] enclosedVoid, boolean usesSpacesAsFloor) {
        /**
         * Returns whether the enclosed void is spaces that were typed for floor. If it is more than twice as large as
         * the opening, it is more likely a courtyard with a hole in its wall.
         */
        boolean shouldBecomeFloor() {
            return usesSpacesAsFloor || enclosedVoid.length <= 2 * cells.length;
        }

        /** Returns whether there is such void, so that the fix writes floor. */
        boolean isFilledWithFloor() {
            return shouldBecomeFloor() && enclosedVoid.length > 0;
        }
    }

    private final Outline outline;
    private final Grid grid;
    private final Rows rows;
    private final boolean usesSpacesAsFloor;

    Openings(ParsedMap map) {
        this.outline = map.outline;
        this.grid = map.grid;
        this.rows = map.rows();
        this.usesSpacesAsFloor = map.spawn != null && ClosedMapGuess.usesSpacesAsFloor(grid, outline, map.spawnCell());
    }

    void forEach(Consumer<Opening> action) {
        CellSet remaining = outline.open.copy().or(outline.enclosedVoid());
        BitSet shortRowsSeen = new BitSet();
        outline.open.forEach(first -> {
            if (remaining.contains(first)) {
                action.accept(removeOpening(first, remaining, shortRowsSeen));
            }
        });
    }

    private Opening removeOpening(int first, CellSet remaining, BitSet shortRowsSeen) {
        IntStream.Builder cells = IntStream.builder();
        IntStream.Builder enclosedVoid = IntStream.builder();
        Deque<Integer> seeds = new ArrayDeque<>(List.of(first));
        while (!seeds.isEmpty()) {
            remaining.removeRegion(seeds.pop(), CellSet.Connectivity.SIDES_AND_CORNERS, (from, to) -> {
                for (int cell = from; cell < to; cell++) {
                    (outline.open.contains(cell) ? cells : enclosedVoid).add(cell);
                }
                addSeedsAlongShortRow(grid.x(to - 1), grid.y(from) - 1, shortRowsSeen, seeds);
                addSeedsAlongShortRow(grid.x(to - 1), grid.y(from) + 1, shortRowsSeen, seeds);
            });
        }
        return new Opening(
                cells.build().sorted().toArray(), enclosedVoid.build().toArray(), usesSpacesAsFloor);
    }

    /** If row y ends before column x, adds the open cells that lie above and below its missing part. */
    private void addSeedsAlongShortRow(int x, int y, BitSet shortRowsSeen, Deque<Integer> seeds) {
        if (!grid.contains(0, y) || shortRowsSeen.get(y) || rows.isBlank(y) || x < rows.length(y)) {
            return;
        }
        shortRowsSeen.set(y);
        for (int neighborY : new int[] {y - 1, y + 1}) {
            int end = grid.contains(0, neighborY) ? rows.length(neighborY) : 0;
            for (int column = rows.length(y); column < end; column++) {
                if (outline.open.contains(grid.index(column, neighborY))) {
                    seeds.push(grid.index(column, neighborY));
                }
            }
        }
    }

    /** Returns whether a cell would still be open if the blank lines in the map were deleted. */
    boolean isOpenIgnoringBlankLines(int cell) {
        CellSet voids = outline.voids;
        return voids.contains(cell - 1)
                || voids.contains(cell + 1)
                || voids.contains(cellAbove(cell))
                || voids.contains(cellBelow(cell));
    }

    /** Returns the cell above another, skipping blank lines. */
    int cellAbove(int cell) {
        return skipBlankLines(cell, -grid.stride);
    }

    /** Returns the cell below another, skipping blank lines. */
    int cellBelow(int cell) {
        return skipBlankLines(cell, grid.stride);
    }

    private int skipBlankLines(int cell, int step) {
        int other = cell + step;
        while (rows.isBlank(grid.y(other))) {
            other += step;
        }
        return other;
    }
}
