package org.cub3d.format.grid;

import java.util.HashMap;
import java.util.Map;
import java.util.function.IntConsumer;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.Heights;

/**
 * Says which steps between neighbouring cells a map's heights allow, and where they land. The engine moves bodies by
 * the same rule.
 */
public final class Steps {
    private static final Direction[] SIDES = Direction.values();

    public final Grid grid;
    public final int spawn;
    private final HeightTable table;

    /** The cell that each kind of teleporter leads to. */
    private final Map<Integer, Integer> targets = new HashMap<>();

    /** The spawn is -1 if there is none. */
    public Steps(Grid grid, int spawn, HeightTable table) {
        this.grid = grid;
        this.spawn = spawn;
        this.table = table;
        for (CellKind kind : grid.legend.kinds()) {
            int target = kind.target().isPresent()
                    ? Teleporters.targetsOf(grid, kind).nextCell(0)
                    : -1;
            if (target >= 0 && heightsAt(target).hasHeadroom()) {
                targets.put((int) kind.symbol(), target);
            }
        }
    }

    public boolean isFlat() {
        return table.isFlat();
    }

    /** Returns true if every step can be taken back. */
    public boolean isReversible() {
        return isFlat() && targets.isEmpty();
    }

    /** Returns true for a teleporter whose target no player fits in. */
    public boolean isIdleTeleporter(CellKind kind) {
        return kind.target().isPresent() && !targets.containsKey((int) kind.symbol());
    }

    /** Returns where a player is after stepping into a cell, which is that cell unless it is a teleporter. */
    public int landingOf(int cell) {
        return targets.isEmpty() ? cell : targets.getOrDefault(grid.symbol(cell), cell);
    }

    /** Gives an action the character of each kind of door that the switches beside a cell open. */
    void forEachDoorOpenedFrom(int cell, IntConsumer action) {
        if (grid.legend.hasSwitches()) {
            for (Direction side : SIDES) {
                grid.legend.forEachDoorOpenedBy(grid.symbol(grid.neighbor(cell, side)), action);
            }
        }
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
