package org.cub3d.format;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The map's cells, a byte each, inside a margin of void one cell wide: every cell has eight neighbours, and the edge
 * needs no rule of its own. It changes only while a file is being read.
 */
final class Grid {
    // VOID and FLOOR are single bits, and every walkable cell has FLOOR's, so neighbours can be tested by OR-ing them.
    static final byte WALL = 0;
    static final byte VOID = 1;
    static final byte FLOOR = 2;
    static final byte DOOR = FLOOR | 4;
    static final byte SPRITE = FLOOR | 8;
    /** A character that is no cell, until its neighbours are known. */
    static final byte UNKNOWN = 16;

    final int width;
    final int height;
    final int stride;
    final byte[] cells;

    Grid(int width, int height) {
        this.width = width;
        this.height = height;
        this.stride = width + 2;
        this.cells = new byte[stride * (height + 2)];
        Arrays.fill(cells, VOID);
    }

    int index(int x, int y) {
        return (y + 1) * stride + x + 1;
    }

    int x(int index) {
        return index % stride - 1;
    }

    int y(int index) {
        return index / stride - 1;
    }

    int neighbor(int index, Direction side) {
        return index + side.dy() * stride + side.dx();
    }

    boolean isWalkable(int index) {
        return (cells[index] & FLOOR) != 0;
    }

    boolean hasVoidAtSide(int index) {
        return ((cells[index - 1] | cells[index + 1] | cells[index - stride] | cells[index + stride]) & VOID) != 0;
    }

    boolean contains(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height;
    }

    Cell cell(int x, int y) {
        return switch (contains(x, y) ? cells[index(x, y)] : VOID) {
            case WALL -> Cell.WALL;
            case FLOOR -> Cell.FLOOR;
            case DOOR -> Cell.DOOR;
            case SPRITE -> Cell.SPRITE;
            default -> Cell.VOID;
        };
    }

    /** Whether all the cells from one index to another, in steps, are void. */
    boolean isAllVoid(int from, int to, int step) {
        for (int index = from; index <= to; index += step) {
            if (cells[index] != VOID) {
                return false;
            }
        }
        return true;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Grid that && width == that.width && Arrays.equals(cells, that.cells);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(cells);
    }
}
