package org.cub3d.format.rules;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;

/**
 * Writes the edits that close openings. It first plans a patch, which maps each cell to change to its new character.
 */
final class OpeningFixer {
    private final ParsedMap map;
    private final Grid grid;
    private final Rows rows;
    private final Openings openings;

    OpeningFixer(ParsedMap map, Openings openings) {
        this.map = map;
        this.grid = map.grid;
        this.rows = map.rows();
        this.openings = openings;
    }

    void close(Openings.Opening opening, Edits edits) {
        long cellsToFill = opening.isFilledWithFloor() ? opening.enclosedVoid().length : 0;
        if (edits.reserve(opening.cells().length + cellsToFill)) {
            SortedMap<Integer, Character> patch = new TreeMap<>();
            plan(opening, patch);
            write(patch, edits);
        }
    }

    /** Replaces tabs with spaces. It also closes the openings near them, which would otherwise appear as new errors. */
    void expandTabs(Edits edits) {
        SortedMap<Integer, Character> patch = new TreeMap<>();
        openings.forEach(opening -> {
            if (Arrays.stream(opening.cells()).anyMatch(map::isNearTab)
                    && edits.reserve((long) patch.size() + opening.cells().length)) {
                plan(opening, patch);
            }
        });
        RowEdits rowEdits = new RowEdits(rows, edits);
        for (int y = 0; y < grid.height; y++) {
            if (rows.rowsWithTabs.get(y)) {
                rowEdits.expandTabs(y);
            }
            patch.subMap(grid.index(0, y), grid.index(-1, y + 1))
                    .forEach((cell, symbol) -> rowEdits.put(grid.x(cell), grid.y(cell), symbol));
        }
        rowEdits.finish();
    }

    /** Corners get walls too, so that the fix does not leave a diagonal gap. */
    private void plan(Openings.Opening opening, Map<Integer, Character> patch) {
        if (opening.isFilledWithFloor()) {
            Arrays.stream(opening.enclosedVoid()).forEach(cell -> patch.put(cell, '0'));
        }
        for (int cell : opening.cells()) {
            int above = openings.cellAbove(cell);
            int below = openings.cellBelow(cell);
            boolean isOnEdge = isInMargin(cell - 1) || isInMargin(above) || isInMargin(below);
            if (isOnEdge && cell != map.spawnCell() && Legend.isMandatory(map.rawGrid.symbol(cell))) {
                // Turning the cell itself into a wall is a smaller change than adding a row or a column.
                patch.put(cell, '1');
                Arrays.stream(grid.sideSteps())
                        .map(step -> cell + step)
                        .filter(hole -> isVoid(hole) && !isInMargin(hole) && isDiagonalToClosedFloor(hole))
                        .forEach(hole -> patch.putIfAbsent(hole, '1'));
            } else if (openings.isOpenIgnoringBlankLines(cell)) {
                IntStream.of(above, cell, below)
                        .flatMap(middle -> IntStream.rangeClosed(middle - 1, middle + 1))
                        .filter(this::isVoid)
                        .forEach(hole -> patch.putIfAbsent(hole, '1'));
            }
        }
    }

    private boolean isVoid(int cell) {
        return map.outline.voids.contains(cell);
    }

    private boolean isDiagonalToClosedFloor(int hole) {
        return !rows.isBlank(grid.y(hole))
                && IntStream.of(-grid.stride - 1, -grid.stride + 1, grid.stride - 1, grid.stride + 1)
                        .anyMatch(step ->
                                map.outline.walkable.contains(hole + step) && !map.outline.open.contains(hole + step));
    }

    /** The east side does not count, because a row can simply be made longer. */
    private boolean isInMargin(int cell) {
        return grid.x(cell) < 0 || grid.y(cell) < 0 || grid.y(cell) >= grid.height;
    }

    /**
     * Walls in the margin become a new row or column. Only a player or a cell of the author's own on the edge needs
     * them.
     */
    private void write(SortedMap<Integer, Character> patch, Edits edits) {
        boolean addsColumn = patch.keySet().stream().anyMatch(cell -> grid.x(cell) < 0);
        if (rows.layout.style != RowStyle.PLAIN || (addsColumn && rows.hasTabs())) {
            edits.abandon(); // Another rule's fix must make the rows plain first.
            return;
        }
        int firstX = addsColumn ? -1 : 0;
        insertRow(patch, firstX, -1, rows.line(0), edits);
        for (int y = 0; addsColumn && y < grid.height; y++) {
            if (!rows.isBlank(y)) {
                edits.replace(rows.start(y), rows.start(y), String.valueOf(patch.getOrDefault(grid.index(-1, y), ' ')));
            }
        }
        RowEdits rowEdits = new RowEdits(rows, edits);
        patch.forEach((cell, symbol) -> {
            if (!isInMargin(cell)) {
                rowEdits.put(grid.x(cell), grid.y(cell), symbol);
            }
        });
        rowEdits.finish();
        insertRow(patch, firstX, grid.height, rows.line(grid.height - 1) + 1, edits);
    }

    private void insertRow(SortedMap<Integer, Character> patch, int firstX, int y, int aboveLine, Edits edits) {
        StringBuilder row = new StringBuilder();
        patch.subMap(grid.index(-1, y), grid.index(-1, y + 1))
                .forEach((cell, symbol) -> row.append(" ".repeat(grid.x(cell) - firstX - row.length()))
                        .append(symbol));
        if (!row.isEmpty()) {
            edits.insertLine(aboveLine, row.toString());
        }
    }
}
