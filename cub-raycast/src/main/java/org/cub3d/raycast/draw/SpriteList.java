package org.cub3d.raycast.draw;

import java.util.function.IntConsumer;
import org.cub3d.raycast.grid.Tiles;

/**
 * The sprites whose cells a band's rays have crossed. A billboard stays within its cell, so these are all that can be
 * seen, and sprites out of sight cost nothing.
 */
final class SpriteList implements IntConsumer {
    private final Tiles tiles;
    private final View view;
    /** A bit for each cell of the map. Not a BitSet, whose clear() can scan it all. */
    private final long[] listed;
    /** A binary heap, with the farthest sprite on top. */
    private final int[] heap;

    private int size;

    SpriteList(Tiles tiles, View view) {
        this.tiles = tiles;
        this.view = view;
        this.listed = new long[tiles.spriteCount == 0 ? 0 : tiles.cells.length / Long.SIZE + 1];
        this.heap = new int[tiles.spriteCount];
    }

    @Override
    public void accept(int cell) {
        if ((listed[cell / Long.SIZE] & 1L << cell) != 0) {
            return;
        }
        listed[cell / Long.SIZE] |= 1L << cell;
        int at = size++;
        while (at > 0 && isFarther(cell, heap[(at - 1) / 2])) {
            heap[at] = heap[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        heap[at] = cell;
    }

    boolean isEmpty() {
        return size == 0;
    }

    int removeFarthest() {
        int farthest = heap[0];
        listed[farthest / Long.SIZE] &= ~(1L << farthest);
        int last = heap[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            child += child + 1 < size && isFarther(heap[child + 1], heap[child]) ? 1 : 0;
            if (!isFarther(heap[child], last)) {
                break;
            }
            heap[at] = heap[child];
            at = child;
        }
        heap[at] = last;
        return farthest;
    }

    double depthOf(int cell) {
        return view.depthOf(tiles.x(cell) + 0.5, tiles.y(cell) + 0.5);
    }

    double offsetOf(int cell) {
        return view.offsetOf(tiles.x(cell) + 0.5, tiles.y(cell) + 0.5);
    }

    private boolean isFarther(int cell, int other) {
        return depthOf(cell) > depthOf(other);
    }
}
