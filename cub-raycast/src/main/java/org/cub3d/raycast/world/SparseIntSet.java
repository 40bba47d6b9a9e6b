package org.cub3d.raycast.world;

import java.util.Arrays;

/**
 * A sparse set of small non-negative ints, with O(1) add and remove. The members are also kept in a dense list, so
 * walking or clearing the set takes time in proportion to its size, and not to its capacity.
 */
public final class SparseIntSet {
    private int[] members = new int[0];

    /** For each int, 1 plus its index in {@link #members}, or 0 if it is not a member. */
    private int[] positions = new int[0];

    private int size;

    /** Makes room for the ints below {@code limit}. */
    public void reserve(int limit) {
        if (members.length < limit) {
            members = Arrays.copyOf(members, limit);
            positions = Arrays.copyOf(positions, limit);
        }
    }

    public int size() {
        return size;
    }

    /** Returns the member at an index from 0 to {@code size() - 1}. */
    public int get(int index) {
        return members[index];
    }

    /** Adds a value at the end of the list, and returns false if it was already a member. */
    public boolean add(int value) {
        if (positions[value] > 0) {
            return false;
        }
        members[size++] = value;
        positions[value] = size;
        return true;
    }

    /** Removes a value, if it is a member. The last member moves into its place in the list. */
    void remove(int value) {
        if (positions[value] > 0) {
            int last = members[--size];
            members[positions[value] - 1] = last;
            positions[last] = positions[value];
            positions[value] = 0;
        }
    }

    public void clear() {
        while (size > 0) {
            positions[members[--size]] = 0;
        }
    }

    /** Copies another set in the same order, because that order decides the order of a world's events. */
    void copyFrom(SparseIntSet source) {
        clear();
        for (int i = 0; i < source.size; i++) {
            add(source.members[i]);
        }
    }

    boolean contains(int value) {
        return positions[value] > 0;
    }

    /** Writes this set, or reads it while it is empty. Its members are below {@code limit}. */
    void transfer(Archive archive, int limit) {
        int count = archive.count(size, 1);
        for (int i = 0; i < count; i++) {
            add(archive.whole(i < size ? members[i] : 0, 0, limit - 1));
            Archive.require(size > i, "a list has a repeated entry");
        }
    }
}
