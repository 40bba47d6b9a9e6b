package org.cub3d.raycast.world;

import java.util.Arrays;

/**
 * A spatial hash, which finds what is in a cell. It is a hash table with separate chaining, kept in int arrays. Each
 * entry has a number that the caller chooses, and is in at most one cell. The table's size depends on the number of
 * entries, and not on the size of the map.
 */
final class CellIndex {
    /** No entry, or no cell. */
    static final int NONE = -1;

    /** For Fibonacci hashing: 2^32 divided by the golden ratio. */
    private static final int HASH_MULTIPLIER = 0x9E3779B9;

    /** The first entry of each chain. The length is a power of two. */
    private int[] buckets = {NONE, NONE};

    // Indexed by entry. Each chain is a doubly linked list.
    private int[] cellOf = new int[0];
    private int[] next = new int[0];
    private int[] previous = new int[0];

    /** Makes room for the entries numbered below {@code capacity}. */
    void reserve(int capacity) {
        int[] oldCellOf = cellOf;
        if (oldCellOf.length >= capacity) {
            return;
        }
        buckets = new int[2 * Integer.highestOneBit(capacity)];
        cellOf = new int[capacity];
        next = new int[capacity];
        previous = new int[capacity];
        clear();
        for (int entry = 0; entry < oldCellOf.length; entry++) {
            if (oldCellOf[entry] != NONE) {
                add(entry, oldCellOf[entry]);
            }
        }
    }

    void clear() {
        Arrays.fill(buckets, NONE);
        Arrays.fill(cellOf, NONE);
    }

    /** Adds an entry that is not yet in the table. */
    void add(int entry, int cell) {
        int first = buckets[bucketOf(cell)];
        cellOf[entry] = cell;
        next[entry] = first;
        previous[entry] = NONE;
        if (first != NONE) {
            previous[first] = entry;
        }
        buckets[bucketOf(cell)] = entry;
    }

    /** Removes an entry, and returns the cell that it was in, or {@link #NONE} if it was not in the table. */
    int remove(int entry) {
        int cell = cellOf[entry];
        if (cell != NONE) {
            if (previous[entry] == NONE) {
                buckets[bucketOf(cell)] = next[entry];
            } else {
                next[previous[entry]] = next[entry];
            }
            if (next[entry] != NONE) {
                previous[next[entry]] = previous[entry];
            }
            cellOf[entry] = NONE;
        }
        return cell;
    }

    /** Returns the first entry in a cell, or {@link #NONE}. */
    int first(int cell) {
        return findInChain(buckets[bucketOf(cell)], cell);
    }

    /** Returns the next entry in the same cell, or {@link #NONE}. */
    int next(int entry) {
        return findInChain(next[entry], cellOf[entry]);
    }

    /** Skips the entries of other cells that share the bucket. */
    private int findInChain(int start, int cell) {
        int entry = start;
        while (entry != NONE && cellOf[entry] != cell) {
            entry = next[entry];
        }
        return entry;
    }

    private int bucketOf(int cell) {
        return (cell * HASH_MULTIPLIER) >>> Integer.numberOfLeadingZeros(buckets.length - 1);
    }
}
