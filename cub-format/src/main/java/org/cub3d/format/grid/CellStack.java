package org.cub3d.format.grid;

import java.util.Arrays;

/** The cells or regions that a search has yet to visit. A {@code Deque} would box each of millions. */
final class CellStack {
    private int[] cells = new int[64];
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    void push(int cell) {
        cells = size < cells.length ? cells : Arrays.copyOf(cells, 2 * size);
        cells[size++] = cell;
    }

    int pop() {
        return cells[--size];
    }
}
