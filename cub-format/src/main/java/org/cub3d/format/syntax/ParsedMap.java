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

/** A finished grid, with its players, and the way back to its text. A file gives one, and so does a builder. */
public final class ParsedMap {
    /** Every cell is one of its legend's. A player's is floor. */
    public final Grid grid;

    public final Outline outline;

    /** The cells that hold a player. */
    public final CellSet players;

    public final @Nullable Spawn spawn;

    /** The grid before anything was guessed, with each {@link Oddity#code}. */
    public final Grid typed;

    public final List<Oddity> oddities;

    private final Supplier<Rows> rowsSource;
    private @Nullable Rows rows;

    /** The rows are asked for only to point at a fault. */
    public ParsedMap(
            Grid grid, Grid typed, CellSet players, @Nullable Spawn spawn, List<Oddity> oddities, Supplier<Rows> rows) {
        this.grid = grid;
        this.typed = typed;
        this.players = players;
        this.spawn = spawn;
        this.oddities = oddities;
        this.outline = new Outline(grid);
        this.rowsSource = rows;
    }

    public Rows rows() {
        if (rows == null) {
            rows = rowsSource.get();
        }
        return rows;
    }

    public Span span(int cell, int length) {
        return rows().span(grid.x(cell), grid.y(cell), length);
    }

    public int spawnCell() {
        return spawn == null ? -1 : grid.index(spawn.x(), spawn.y());
    }

    /** Whether a tab leaves it unclear what lies beside a row's cells. */
    public boolean isNearTab(int cell) {
        BitSet tabbed = rows().tabbed;
        int y = grid.y(cell);
        return tabbed.get(Math.max(0, y - 1)) || tabbed.get(y) || tabbed.get(y + 1);
    }

    /** Whether a cell is there only by an extension. */
    public boolean isExtension(int cell) {
        return !Legend.isSubjects(grid.symbol(cell));
    }
}
