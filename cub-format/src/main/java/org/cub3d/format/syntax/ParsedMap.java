package org.cub3d.format.syntax;

import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.CellSet;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.grid.Outline;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** A finished grid with its players, and the text position of each cell. It comes from a file or from a builder. */
public final class ParsedMap {
    /** The cells. Every character in this grid is in its legend, and a player's cell is floor. */
    public final Grid grid;

    /** The cells before recovery guessed at any of them. See {@link ExtraCharacter#code}. */
    public final Grid rawGrid;

    public final Outline outline;

    /** The cells that hold a player. */
    public final CellSet players;

    /** The first player, or null if there is none. */
    public final @Nullable Spawn spawn;

    public final List<ExtraCharacter> extraCharacters;
    private final Supplier<Rows> rowsSupplier;
    private @Nullable Rows rows;

    /** The rows are supplied lazily, because a map that is built in code needs text only to report a problem. */
    public ParsedMap(
            Grid grid,
            Grid rawGrid,
            CellSet players,
            @Nullable Spawn spawn,
            List<ExtraCharacter> extraCharacters,
            Supplier<Rows> rowsSupplier) {
        this.grid = grid;
        this.rawGrid = rawGrid;
        this.players = players;
        this.spawn = spawn;
        this.extraCharacters = extraCharacters;
        this.outline = new Outline(grid);
        this.rowsSupplier = rowsSupplier;
    }

    public Rows rows() {
        if (rows == null) {
            rows = rowsSupplier.get();
        }
        return rows;
    }

    /** Returns the text position of {@code length} cells in a row, starting at {@code cell}. */
    public Span span(int cell, int length) {
        return rows().span(grid.x(cell), grid.y(cell), length);
    }

    /** Returns the index of the spawn's cell, or -1 if there is no player. */
    public int spawnCell() {
        return spawn == null ? -1 : grid.index(spawn.x(), spawn.y());
    }

    /** Returns whether this cell's row or one next to it has a tab, which makes the cell's neighbours uncertain. */
    public boolean isNearTab(int cell) {
        BitSet rowsWithTabs = rows().rowsWithTabs;
        int y = grid.y(cell);
        return rowsWithTabs.get(Math.max(0, y - 1)) || rowsWithTabs.get(y) || rowsWithTabs.get(y + 1);
    }

    /** Returns whether a cell's character is an extension to the mandatory format. */
    public boolean isExtension(int cell) {
        return !Legend.isMandatory(grid.symbol(cell));
    }
}
