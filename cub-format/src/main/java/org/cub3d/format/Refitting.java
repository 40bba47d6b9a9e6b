package org.cub3d.format;

/** Turns a recovered grid into one that a valid file could have given, so that every scene can be written. */
final class Refitting {
    private Refitting() {}

    static Level fit(Grid grid, Spawn spawn) {
        // Sealing may have built walls in the margin.
        int border = hasCellsInRow(grid, -1) || hasCellsInColumn(grid, -1) ? 1 : 0;
        int width = border + grid.width + (hasCellsInColumn(grid, grid.width) ? 1 : 0);
        int height = border + grid.height + (hasCellsInRow(grid, grid.height) ? 1 : 0);
        Grid fitted = grid;
        if (width > grid.width || height > grid.height) {
            fitted = new Grid(width, height);
            for (int y = 0; y < height; y++) {
                System.arraycopy(grid.cells, grid.index(-border, y - border), fitted.cells, fitted.index(0, y), width);
            }
        }
        for (int y = 0; y < height; y++) {
            if (!hasCellsInRow(fitted, y)) {
                fitted.cells[fitted.index(0, y)] =
                        Grid.WALL; // Out of sight, and keeps the row from being a blank line.
            }
        }
        return new Level(fitted, new Spawn(spawn.x() + border, spawn.y() + border, spawn.facing()), border);
    }

    private static boolean hasCellsInRow(Grid grid, int y) {
        return !grid.isAllVoid(grid.index(0, y), grid.index(grid.width - 1, y), 1);
    }

    private static boolean hasCellsInColumn(Grid grid, int x) {
        return !grid.isAllVoid(grid.index(x, 0), grid.index(x, grid.height - 1), grid.stride);
    }
}
