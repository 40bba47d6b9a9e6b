package org.cub3d.format.scene;

import static java.util.Objects.requireNonNull;

import java.util.stream.IntStream;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.recovery.ClosedMapGuess;
import org.cub3d.format.syntax.ParsedMap;

/**
 * The grid after repair: closed, cropped, and with no empty rows. Every scene has such a grid, even if its file needed
 * recovery, so every scene can be written out and read back.
 *
 * @param addedBorder see {@link org.cub3d.format.Result#addedBorder}
 */
record ClosedMap(Grid grid, Spawn spawn, int addedBorder) {
    static ClosedMap of(ParsedMap map, boolean allowsExtensions) {
        Spawn spawn = requireNonNull(map.spawn);
        Grid grid = allowsExtensions || map.extraCharacters.isEmpty() ? map.grid : withoutExtensions(map.grid);
        if (!map.outline.isClosed()) {
            grid = ClosedMapGuess.close(grid, map.spawnCell());
        }
        // Closing may have put walls in the margin, and recovery may have emptied the last columns.
        int border = grid.rowLength(-1) > 0 || grid.hasCellsInColumn(-1) ? 1 : 0;
        int right = grid.width + 1;
        while (!grid.hasCellsInColumn(right - 1)) {
            right--;
        }
        int bottom = grid.height + (grid.rowLength(grid.height) > 0 ? 1 : 0);
        boolean changesSize = border > 0 || right != grid.width || bottom != grid.height;
        if (changesSize || hasEmptyRow(grid)) {
            grid = grid.crop(-border, -border, border + right, border + bottom);
            putWallInEmptyRows(grid);
        }
        return new ClosedMap(grid, new Spawn(spawn.x() + border, spawn.y() + border, spawn.facing()), border);
    }

    private static Grid withoutExtensions(Grid grid) {
        Grid plain = grid.copy().withLegend(Legend.EMPTY);
        grid.cellsWhere(symbol -> !Legend.isMandatory(symbol))
                .forEach(cell -> plain.symbols[cell] = grid.mandatorySubstitute(cell));
        return plain;
    }

    private static boolean hasEmptyRow(Grid grid) {
        return IntStream.range(0, grid.height).anyMatch(y -> grid.rowLength(y) == 0);
    }

    /** An empty row would be written as a blank line, which is invalid. The wall can never be seen. */
    private static void putWallInEmptyRows(Grid grid) {
        for (int y = 0; y < grid.height; y++) {
            if (grid.rowLength(y) == 0) {
                grid.symbols[grid.index(0, y)] = Grid.WALL;
            }
        }
    }
}
