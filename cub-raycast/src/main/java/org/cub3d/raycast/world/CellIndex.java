package org.cub3d.raycast.world;

import java.util.Arrays;

/** Finds what is in a cell. It is a hash table of numbered links, so its size follows theirs, and not the map's. */
public final class CellIndex {
    public static final int NONE = -1;

    private static final int GOLDEN_RATIO = 0x9E3779B9;

    private int[] buckets = {NONE, NONE};
    private int[] cellOf = new int[0];
    private int[] next = new int[0];
    private int[] previous = new int[0];

    void reserve(int links) {
        int[] oldCells = cellOf;
        if (oldCells.length >= links) {
            return;
        }
        buckets = new int[2 * Integer.highestOneBit(links)];
        cellOf = new int[links];
        next = new int[links];
        previous = new int[links];
        clear();
        for (int link = 0; link < oldCells.length; link++) {
            if (oldCells[link] != NONE) {
                add(link, oldCells[link]);
            }
        }
    }

    void clear() {
        Arrays.fill(buckets, NONE);
        Arrays.fill(cellOf, NONE);
    }

    void add(int link, int cell) {
        int first = buckets[bucketOf(cell)];
        cellOf[link] = cell;
        next[link] = first;
        previous[link] = NONE;
        if (first != NONE) {
            previous[first] = link;
        }
        buckets[bucketOf(cell)] = link;
    }

    /** Returns the cell that the link was in, if any. */
    int remove(int link) {
        int cell = cellOf[link];
        if (cell != NONE) {
            if (previous[link] == NONE) {
                buckets[bucketOf(cell)] = next[link];
            } else {
                next[previous[link]] = next[link];
            }
            if (next[link] != NONE) {
                previous[next[link]] = previous[link];
            }
            cellOf[link] = NONE;
        }
        return cell;
    }

    /** The order of a cell's links depends on their history, so nothing else may. */
    public int first(int cell) {
        return seek(buckets[bucketOf(cell)], cell);
    }

    public int after(int link) {
        return seek(next[link], cellOf[link]);
    }

    private int seek(int from, int cell) {
        int link = from;
        while (link != NONE && cellOf[link] != cell) {
            link = next[link];
        }
        return link;
    }

    private int bucketOf(int cell) {
        return (cell * GOLDEN_RATIO) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }
}
