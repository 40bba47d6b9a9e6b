package org.cub3d.format.grid;

import org.cub3d.format.CellKind;

/** Finds where the floors that have the option {@code to} lead. */
public final class Teleporters {
    private Teleporters() {}

    /** Returns how many cells have the character of a teleporter's target. It is valid only if there is one. */
    public static int countTargets(Grid grid, CellKind teleporter) {
        return targetsOf(grid, teleporter).size();
    }

    static CellSet targetsOf(Grid grid, CellKind teleporter) {
        char target = teleporter.target().orElseThrow();
        return grid.cellsWhere(symbol -> symbol == target);
    }

    /** Returns true if a kind's option {@code on} names a teleporter, which is not allowed. */
    public static boolean standsOnOne(Legend legend, CellKind kind) {
        return kind.floor()
                .map(floor -> legend.kind(floor))
                .flatMap(CellKind::target)
                .isPresent();
    }
}
