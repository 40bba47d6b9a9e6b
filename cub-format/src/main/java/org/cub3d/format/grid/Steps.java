package org.cub3d.format.grid;

import org.cub3d.format.CellKind;
import org.cub3d.format.Heights;

/** Says which steps between neighbouring cells a map's heights allow. The engine moves bodies by the same rule. */
public final class Steps {

    public final Grid grid;
    public final int spawn;
    private final HeightTable table;

    /** The spawn is -1 if there is none. */
    public Steps(Grid grid, int spawn, HeightTable table) {
        this.grid = grid;
        this.spawn = spawn;
        this.table = table;
    }

    public boolean isFlat() {
        return table.isFlat();
    }

    public Heights plainWall() {
        return table.of(Grid.WALL);
    }

    /** Returns the heights of a wall, or of the space in any other cell. */
    public Heights heightsAt(int cell) {
        return switch (grid.cell(cell)) {
            case WALL -> table.of(grid.symbol(cell));
            case DOOR -> table.ofDoorway(Floors.at(grid, cell, spawn));
            default -> table.of(Floors.at(grid, cell, spawn));
        };
    }

    /** Both cells must be walkable. Doors, bars and sprites that are in the way do not count. */
    public boolean allows(int from, int to) {
        if (isFlat()) {
            return true;
        }
        Heights here = heightsAt(from);
        Heights next = heightsAt(to);
        CellKind kind = grid.legend.kind(grid.symbol(to));
        return here.allowsStepTo(next)
                && !(kind != null && mustBeBroken(kind) && here.level() - next.level() > Heights.SWORD_REACH);
    }

    /** A chaser leaves its cell by itself. */
    private static boolean mustBeBroken(CellKind kind) {
        return kind.isSolid() && kind.chaseSpeed() == 0;
    }
}
