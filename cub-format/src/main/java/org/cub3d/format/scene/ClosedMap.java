package org.cub3d.format.scene;

import java.util.Arrays;
import java.util.Objects;
import org.cub3d.format.Cell;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.syntax.ParsedMap;

/**
 * A grid that a valid file could have given, so that every scene can be written.
 *
 * @param addedBorder see {@link org.cub3d.format.Result#addedBorder}
 */
record ClosedMap(Grid grid, Spawn spawn, int addedBorder) {
    static ClosedMap of(ParsedMap map, boolean extensions) {
        Spawn spawn = Objects.requireNonNull(map.spawn);
        Grid grid = extensions || map.oddities.isEmpty() ? map.grid : withoutExtensions(map.grid);
        if (!map.outline.isClosed()) {
            grid = sealed(grid, map.spawnCell());
        }
        // Sealing may have built walls in the margin, and recovery may have emptied the last column.
        int border = grid.rowLength(-1) > 0 || grid.hasCellsInColumn(-1) ? 1 : 0;
        int right = grid.width + 1;
        while (!grid.hasCellsInColumn(right - 1)) {
            right--;
        }
        int bottom = grid.height + (grid.rowLength(grid.height) > 0 ? 1 : 0);
        Grid fitted = border > 0
                        || right != grid.width
                        || bottom != grid.height
                        || !map.rows().gaps.isEmpty()
                        || !map.oddities.isEmpty()
                ? grid.cut(-border, -border, border + right, border + bottom)
                : grid;
        for (int y = 0; y < fitted.height; y++) {
            if (fitted.rowLength(y) == 0) {
                fitted.symbols[fitted.index(0, y)] =
                        Grid.WALL; // Out of sight, and keeps the row from being a blank line.
            }
        }
        return new ClosedMap(fitted, new Spawn(spawn.x() + border, spawn.y() + border, spawn.facing()), border);
    }

    private static Grid withoutExtensions(Grid grid) {
        Grid plain = grid.copy().readWith(Legend.EMPTY);
        grid.where(symbol -> !Legend.isSubjects(symbol))
                .forEach(cell -> plain.symbols[cell] =
                        grid.cell(cell) == Cell.WALL || grid.hasVoidAtSide(cell) ? Grid.WALL : Grid.FLOOR);
        return plain;
    }

    private static Grid sealed(Grid open, int spawn) {
        Grid grid = open.copy();
        Outline outline = new Outline(grid);
        CellSet hollows = outline.hollows();
        if (outline.hasSpacesForFloor(grid, spawn)) {
            outline.walkable
                    .sides()
                    .and(hollows)
                    .forEach(cell -> hollows.takePiece(
                            cell, true, (from, to) -> Arrays.fill(grid.symbols, from, to, Grid.FLOOR)));
        }
        Outline filled = new Outline(grid);
        filled.open.sides().and(filled.voids).forEach(cell -> grid.symbols[cell] = Grid.WALL);
        return grid;
    }
}
