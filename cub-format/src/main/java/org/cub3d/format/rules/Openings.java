package org.cub3d.format.rules;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowEdits;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;

/** Gathers a map's open cells by cause, and closes them, for {@link OpenMap} and {@link TabInMap}. */
final class Openings {
    /**
     * Open cells, in order, that touch each other, one short row, or one hollow.
     *
     * @param hollow the surrounded void that they touch
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Opening(int[] cells, int[] hollow, boolean hasSpacesForFloor) {
        /** A small hollow is a space typed for floor; a large one is a courtyard whose wall has a hole. */
        boolean fillsHollow() {
            return hasSpacesForFloor || hollow.length <= 2 * cells.length;
        }
    }

    private final ParsedMap map;
    private final Grid grid;
    private final Rows rows;
    private final boolean hasSpacesForFloor;

    Openings(ParsedMap map) {
        this.map = map;
        this.grid = map.grid;
        this.rows = map.rows();
        this.hasSpacesForFloor = map.spawn != null && map.outline.hasSpacesForFloor(grid, map.spawnCell());
    }

    void forEach(Consumer<Opening> action) {
        CellSet open = map.outline.open;
        CellSet remaining = open.copy().or(map.outline.hollows());
        BitSet shortRows = new BitSet();
        open.forEach(first -> {
            if (remaining.has(first)) {
                action.accept(take(first, remaining, shortRows));
            }
        });
    }

    private Opening take(int first, CellSet remaining, BitSet shortRows) {
        IntStream.Builder cells = IntStream.builder();
        IntStream.Builder hollow = IntStream.builder();
        Deque<Integer> seeds = new ArrayDeque<>(List.of(first));
        while (!seeds.isEmpty()) {
            remaining.takePiece(seeds.pop(), true, (from, to) -> {
                for (int cell = from; cell < to; cell++) {
                    (map.outline.open.has(cell) ? cells : hollow).add(cell);
                }
                addAlongShortRow(grid.x(to - 1), grid.y(from) - 1, shortRows, seeds);
                addAlongShortRow(grid.x(to - 1), grid.y(from) + 1, shortRows, seeds);
            });
        }
        return new Opening(cells.build().sorted().toArray(), hollow.build().toArray(), hasSpacesForFloor);
    }

    private void addAlongShortRow(int x, int y, BitSet shortRows, Deque<Integer> seeds) {
        if (y < 0 || y >= grid.height || shortRows.get(y) || rows.isGap(y) || x < rows.length(y)) {
            return;
        }
        shortRows.set(y);
        for (int beside = y - 1; beside <= y + 1; beside += 2) {
            for (int column = rows.length(y), end = grid.contains(0, beside) ? rows.length(beside) : 0;
                    column < end;
                    column++) {
                if (map.outline.open.has(grid.index(column, beside))) {
                    seeds.push(grid.index(column, beside));
                }
            }
        }
    }

    /** Whether a cell would still be open with the map's blank lines taken out. */
    boolean isOpenAcrossGaps(int cell) {
        return isVoid(cell - 1) || isVoid(cell + 1) || isVoid(acrossGaps(cell, -1)) || isVoid(acrossGaps(cell, 1));
    }

    private int acrossGaps(int cell, int down) {
        int other = cell + down * grid.stride;
        while (rows.isGap(grid.y(other))) {
            other += down * grid.stride;
        }
        return other;
    }

    private boolean isVoid(int cell) {
        return map.outline.voids.has(cell);
    }

    void close(Opening opening, Edits edits) {
        if (edits.hasRoomFor((long) opening.cells().length + (opening.fillsHollow() ? opening.hollow().length : 0))) {
            SortedMap<Integer, Character> patch = new TreeMap<>();
            addPatch(opening, patch);
            write(patch, edits);
        }
    }

    /** Also closes the openings that the tabs hid, so that none is new. */
    void replaceTabs(Edits edits) {
        SortedMap<Integer, Character> patch = new TreeMap<>();
        forEach(opening -> {
            if (Arrays.stream(opening.cells()).anyMatch(map::isNearTab)
                    && edits.hasRoomFor((long) patch.size() + opening.cells().length)) {
                addPatch(opening, patch);
            }
        });
        patch.keySet().removeIf(this::isInMargin);
        // A cell of the margin only marks its row as one to write.
        rows.tabbed.stream().forEach(y -> patch.putIfAbsent(grid.index(-1, y), ' '));
        RowEdits text = new RowEdits(rows, edits);
        patch.forEach((cell, symbol) -> {
            if (grid.x(cell) < 0) {
                text.untab(grid.y(cell));
            } else {
                text.put(grid.x(cell), grid.y(cell), symbol);
            }
        });
        text.finish();
    }

    /** Corners are walled too, or the fix would leave a diagonal gap. */
    private void addPatch(Opening opening, Map<Integer, Character> patch) {
        if (opening.fillsHollow()) {
            Arrays.stream(opening.hollow()).forEach(cell -> patch.put(cell, '0'));
        }
        for (int cell : opening.cells()) {
            int[] column = {acrossGaps(cell, -1), cell, acrossGaps(cell, 1)};
            if (cell != map.spawnCell() && (isInMargin(cell - 1) || isInMargin(column[0]) || isInMargin(column[2]))) {
                patch.put(cell, '1');
                Arrays.stream(grid.sideSteps())
                        .map(step -> cell + step)
                        .filter(hole -> isVoid(hole) && !isInMargin(hole) && isAtCornerOfFloor(hole))
                        .forEach(hole -> patch.putIfAbsent(hole, '1'));
            } else if (isOpenAcrossGaps(cell)) {
                Arrays.stream(column)
                        .flatMap(middle -> IntStream.rangeClosed(middle - 1, middle + 1))
                        .filter(this::isVoid)
                        .forEach(hole -> patch.putIfAbsent(hole, '1'));
            }
        }
    }

    private boolean isAtCornerOfFloor(int hole) {
        return !rows.isGap(grid.y(hole))
                && IntStream.of(-grid.stride - 1, -grid.stride + 1, grid.stride - 1, grid.stride + 1)
                        .anyMatch(step -> map.outline.walkable.has(hole + step) && !map.outline.open.has(hole + step));
    }

    /** The east side has no margin, since a row can simply grow. */
    private boolean isInMargin(int cell) {
        return grid.x(cell) < 0 || grid.y(cell) < 0 || grid.y(cell) >= grid.height;
    }

    /** Only a player on the edge needs walls in the margin, which are a new row or column. */
    private void write(SortedMap<Integer, Character> patch, Edits edits) {
        int left = patch.keySet().stream().anyMatch(cell -> grid.x(cell) < 0) ? -1 : 0;
        if (rows.style != Rows.Style.PLAIN || (left < 0 && !rows.tabbed.isEmpty())) {
            edits.abandon();
            return;
        }
        addRow(patch, left, -1, rows.line(0), edits);
        for (int y = 0; left < 0 && y < grid.height; y++) {
            if (!rows.isGap(y)) {
                edits.replace(rows.start(y), rows.start(y), String.valueOf(patch.getOrDefault(grid.index(-1, y), ' ')));
            }
        }
        RowEdits text = new RowEdits(rows, edits);
        patch.forEach((cell, symbol) -> {
            if (!isInMargin(cell)) {
                text.put(grid.x(cell), grid.y(cell), symbol);
            }
        });
        text.finish();
        addRow(patch, left, grid.height, rows.line(grid.height - 1) + 1, edits);
    }

    private void addRow(SortedMap<Integer, Character> patch, int left, int y, int aboveLine, Edits edits) {
        StringBuilder row = new StringBuilder();
        patch.subMap(grid.index(-1, y), grid.index(-1, y + 1))
                .forEach((cell, symbol) -> row.append(" ".repeat(grid.x(cell) - left - row.length()))
                        .append(symbol));
        if (!row.isEmpty()) {
            edits.insertLine(aboveLine, row.toString());
        }
    }
}
