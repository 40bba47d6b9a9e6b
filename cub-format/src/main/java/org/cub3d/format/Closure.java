package org.cub3d.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;

/**
 * Finds where a map leaks, and walls the leaks up. Closure is local, so there is no flood from the player: a walkable
 * cell, reachable or not, must have no void at any of its four sides.
 */
final class Closure {
    private static final List<Direction> SIDES = List.of(Direction.values());
    private static final long EIGHT_VOIDS = 0x01010101_01010101L * Grid.VOID;

    private final Grid grid;
    private final ByteBuffer eights;
    private final Rows rows;
    private final Findings findings;
    private final BitSet openCells = new BitSet();
    private int[] pending = new int[16];

    Closure(Grid grid, Rows rows, Findings findings) {
        this.grid = grid;
        this.eights = ByteBuffer.wrap(grid.cells).order(ByteOrder.nativeOrder());
        this.rows = rows;
        this.findings = findings;
    }

    void checkAndSeal() {
        for (int y = 0; y < grid.height; y++) {
            if (!rows.isAmbiguous(y)) {
                scanRow(y);
            }
        }
        BitSet unreported = (BitSet) openCells.clone();
        for (int first = unreported.nextSetBit(0); first >= 0; first = unreported.nextSetBit(first)) {
            reportOpening(first, removeTouching(first, unreported));
        }
        for (int index = openCells.nextSetBit(0); index >= 0; index = openCells.nextSetBit(index + 1)) {
            seal(index);
        }
    }

    private void scanRow(int y) {
        int end = grid.index(grid.width, y);
        for (int first = grid.index(0, y); first < end; first += Long.BYTES) {
            int next = Math.min(end, first + Long.BYTES);
            if (next - first < Long.BYTES || anyOfEightTouchesVoid(first)) {
                for (int index = first; index < next; index++) {
                    checkCell(index);
                }
            }
        }
    }

    /** Tests eight walkable cells and all their neighbours at once, a byte of a long each. */
    private boolean anyOfEightTouchesVoid(int first) {
        long around = 0;
        for (int row = first - grid.stride; row <= first + grid.stride; row += grid.stride) {
            around |= eights.getLong(row - 1) | eights.getLong(row) | eights.getLong(row + 1);
        }
        // The shift puts each cell's FLOOR bit where the VOID bit is.
        return (eights.getLong(first) >>> 1 & around & EIGHT_VOIDS) != 0;
    }

    private void checkCell(int index) {
        if (grid.isWalkable(index) && grid.hasVoidAtSide(index)) {
            openCells.set(index);
        } else if (grid.isWalkable(index)) {
            checkCorners(index);
        }
    }

    private void checkCorners(int index) {
        for (int side = 0; side < SIDES.size(); side++) {
            Direction one = SIDES.get(side);
            Direction next = SIDES.get((side + 1) % SIDES.size());
            int corner = grid.neighbor(grid.neighbor(index, one), next);
            // If a cell between the two is walkable, that one is open, which is the greater fault.
            if (grid.cells[corner] == Grid.VOID
                    && !grid.isWalkable(grid.neighbor(index, one))
                    && !grid.isWalkable(grid.neighbor(index, next))) {
                findings.report(
                        Rule.DIAGONAL_GAP,
                        () -> new Fault(spanOf(index, 1), "this cell meets void at a corner", helpToWall(corner)));
            }
        }
    }

    /** Takes one opening out of the set: the open cells joined to this one by sides or corners. Returns their count. */
    private int removeTouching(int first, BitSet cells) {
        int count = 0;
        int size = 0;
        cells.clear(first);
        pending[size++] = first;
        while (size > 0) {
            int index = pending[--size];
            count++;
            for (int around = 0; around < 9; around++) {
                int neighbor = index + (around / 3 - 1) * grid.stride + (around % 3 - 1);
                if (cells.get(neighbor)) {
                    cells.clear(neighbor);
                    pending = size < pending.length ? pending : Arrays.copyOf(pending, 2 * size);
                    pending[size++] = neighbor;
                }
            }
        }
        return count;
    }

    private void reportOpening(int first, int count) {
        findings.report(Rule.OPEN_MAP, () -> {
            List<Direction> sides = SIDES.stream()
                    .filter(side -> grid.cells[grid.neighbor(first, side)] == Grid.VOID)
                    .toList();
            String cell = lowerCase(grid.cell(grid.x(first), grid.y(first)));
            String names = sides.stream()
                    .map(Closure::lowerCase)
                    .collect(Collectors.joining(", "))
                    .replaceFirst(", (\\w+)$", " and $1");
            String others = count == 1 ? "" : " (" + count + " cells lie along this opening)";
            return new Fault(
                    spanOf(first, openCells.nextClearBit(first) - first),
                    "this " + cell + " cell is open to the " + names + others,
                    helpToWall(grid.neighbor(first, sides.get(0))));
        });
    }

    private String helpToWall(int index) {
        int x = grid.x(index);
        int y = grid.y(index);
        if (x < 0 || y < 0 || y >= grid.height) {
            String where =
                    y < 0 ? "a row of walls above" : x < 0 ? "a column of walls to the left" : "a row of walls below";
            return "add " + where + ", or make this cell a wall (1)";
        }
        return "put a wall (1) at " + spanOf(index, 1).describe();
    }

    private void seal(int index) {
        for (Direction side : SIDES) {
            if (grid.cells[grid.neighbor(index, side)] == Grid.VOID) {
                grid.cells[grid.neighbor(index, side)] = Grid.WALL;
            }
        }
    }

    private Span spanOf(int index, int cells) {
        return rows.span(grid.x(index), grid.y(index), cells);
    }

    private static String lowerCase(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }
}
