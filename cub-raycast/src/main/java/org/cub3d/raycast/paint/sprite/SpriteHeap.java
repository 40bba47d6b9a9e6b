package org.cub3d.raycast.paint.sprite;

/**
 * A bounded binary max-heap of sprite ids, ordered by depth. The farthest sprite is on top. That is both the one to
 * drop when the heap is full, and the one to paint first.
 */
final class SpriteHeap {
    private int[] ids = new int[0];

    /** Indexed by sprite id. */
    private double[] depths = new double[0];

    private int size;
    private int limit;

    /** Empties the heap. From now on it keeps the nearest {@code newLimit} sprites, with ids below {@code idLimit}. */
    void clear(int newLimit, int idLimit) {
        size = 0;
        limit = newLimit;
        if (ids.length < idLimit) {
            ids = new int[idLimit];
            depths = new double[idLimit];
        }
    }

    int size() {
        return size;
    }

    /** Returns the id at an index from 0 to {@code size() - 1}. They are in no useful order until sorted. */
    int get(int index) {
        return ids[index];
    }

    boolean isFull() {
        return size == limit;
    }

    /** The heap must not be empty. */
    double farthestDepth() {
        return depths[ids[0]];
    }

    /** Adds a sprite that is not in the heap. If the heap is full, the farthest of them all is dropped. */
    void add(int id, double depth) {
        depths[id] = depth;
        if (size < limit) {
            siftUp(size++, id);
        } else if (size > 0 && isFarther(ids[0], id)) {
            siftDownFromTop(id);
        }
    }

    private int removeFarthest() {
        int farthest = ids[0];
        siftDownFromTop(ids[--size]);
        return farthest;
    }

    /** Removes every sprite that is farther than the farthest in another heap. */
    void removeFartherThanAllOf(SpriteHeap other) {
        while (size > 0 && isFarther(farthestDepth(), ids[0], other.farthestDepth(), other.ids[0])) {
            removeFarthest();
        }
    }

    private void siftUp(int start, int id) {
        int index = start;
        while (index > 0 && isFarther(id, ids[parentOf(index)])) {
            ids[index] = ids[parentOf(index)];
            index = parentOf(index);
        }
        ids[index] = id;
    }

    /** Replaces the top of the heap with a sprite, and moves that down to its place. */
    private void siftDownFromTop(int id) {
        int index = 0;
        for (int child = 1; child < size; child = 2 * index + 1) {
            if (child + 1 < size && isFarther(ids[child + 1], ids[child])) {
                child++;
            }
            if (!isFarther(ids[child], id)) {
                break;
            }
            ids[index] = ids[child];
            index = child;
        }
        ids[index] = id;
    }

    private static int parentOf(int index) {
        return (index - 1) / 2;
    }

    private boolean isFarther(int id, int otherId) {
        return isFarther(depths[id], id, depths[otherId], otherId);
    }

    /** At equal depths the lower id counts as farther, so the order does not depend on which was found first. */
    private static boolean isFarther(double depth, int id, double otherDepth, int otherId) {
        return depth > otherDepth || (depth == otherDepth && id < otherId);
    }

    /**
     * Sorts the sprites from near to far, by heapsort. After that, only {@link #get} and {@link #clear} may be used.
     */
    void sort() {
        int count = size;
        while (size > 0) {
            int farthest = removeFarthest();
            ids[size] = farthest;
        }
        size = count;
    }
}
