package org.cub3d.format.grid;

import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;

/** Works out which floor lies in a cell. {@link org.cub3d.format.Scene#floor} states the rule. It allocates nothing. */
public final class Floors {
    private static final int SIDES = 4;

    private Floors() {}

    public static char at(Grid grid, int cell, int spawn) {
        if (isFloor(grid, cell, spawn)) {
            return (char) grid.symbol(cell);
        }
        CellKind kind = grid.legend.kind(grid.symbol(cell));
        if (kind != null && kind.floor().isPresent()) {
            return kind.floor().get();
        }
        int commonest = Grid.FLOOR;
        int bestScore = 0;
        for (int side = 0; side < SIDES; side++) {
            int neighbor = neighbor(grid, cell, side);
            int score = isFloor(grid, neighbor, spawn) ? scoreOf(grid, cell, grid.symbol(neighbor), spawn) : 0;
            if (score > bestScore) {
                commonest = grid.symbol(neighbor);
                bestScore = score;
            }
        }
        return (char) commonest;
    }

    /** The grid holds a 0 at the spawn, but the file does not, so that cell has no say. */
    private static boolean isFloor(Grid grid, int cell, int spawn) {
        return cell != spawn && grid.cell(cell) == Cell.FLOOR;
    }

    /** A teleporter never counts, and its target only if no other floor does. */
    private static int scoreOf(Grid grid, int cell, int symbol, int spawn) {
        if (grid.legend.isEndOfTeleporter(symbol)) {
            return grid.legend.isTeleporter(symbol) ? 0 : 1;
        }
        return 1 + countAround(grid, cell, symbol, spawn);
    }

    private static int countAround(Grid grid, int cell, int symbol, int spawn) {
        int count = 0;
        for (int side = 0; side < SIDES; side++) {
            int neighbor = neighbor(grid, cell, side);
            count += neighbor != spawn && grid.symbol(neighbor) == symbol ? 1 : 0;
        }
        return count;
    }

    /** The sides are numbered north, east, south, west. */
    private static int neighbor(Grid grid, int cell, int side) {
        return switch (side) {
            case 0 -> cell - grid.stride;
            case 1 -> cell + 1;
            case 2 -> cell + grid.stride;
            default -> cell - 1;
        };
    }
}
