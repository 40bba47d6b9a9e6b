package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.cast.HitFinder;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.SparseIntSet;
import org.cub3d.raycast.world.SpriteCursor;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Sprites;
import org.cub3d.raycast.world.WorldState;

/**
 * Collects the sprites that may be visible, and hands them out from far to near. Only the cells that rays have crossed
 * are searched, so sprites that are out of sight cost nothing.
 */
public final class VisibleSprites {
    /** No sprite that overlaps a cell has its centre further than this from the centre of that cell. */
    private static final double MAX_DISTANCE_FROM_CELL = 1.5;

    /** Shifting a cell's index right by this divides it by 64, which gives its word in a bit set. */
    private static final int WORD_SHIFT = 6;

    private final WorldState world;
    private final View view;
    private final SpriteCursor cursor = new SpriteCursor();
    private final SpriteHeap heap = new SpriteHeap();

    /** The sprites found so far. One sprite can be found in up to four cells. */
    private final SparseIntSet foundIds = new SparseIntSet();

    /** A bit set of the cells searched so far. Many rays cross the same cell. */
    private long[] searchedBits = new long[0];

    /** The same cells as a list, so that clearing the bit set does not depend on the size of the map. */
    private int[] searchedCells = new int[0];

    private int searchedCount;

    public VisibleSprites(WorldState world, View view) {
        this.world = world;
        this.view = view;
    }

    /** Starts a new frame, in which only the nearest {@code limit} sprites will be kept. */
    public void clear(int limit) {
        while (searchedCount > 0) {
            searchedBits[searchedCells[--searchedCount] >> WORD_SHIFT] = 0;
        }
        int wordCount = (world.tiles.bytes().length >> WORD_SHIFT) + 1;
        if (searchedBits.length < wordCount) {
            searchedBits = new long[wordCount];
        }
        int capacity = world.sprites.capacity();
        if (searchedCells.length < Sprites.MAX_CELLS_PER_SPRITE * capacity) {
            searchedCells = new int[Sprites.MAX_CELLS_PER_SPRITE * capacity];
        }
        foundIds.clear();
        foundIds.reserve(capacity);
        heap.clear(limit, capacity);
    }

    /** Adds the sprites that overlap a cell, which must have at least one. */
    public void addSpritesIn(int cell) {
        long bit = 1L << cell; // Java uses only the low six bits of the shift distance.
        if ((searchedBits[cell >> WORD_SHIFT] & bit) != 0) {
            return;
        }
        searchedBits[cell >> WORD_SHIFT] |= bit;
        searchedCells[searchedCount++] = cell;
        if (heap.isFull() && isBeyondAllKeptSprites(cell)) {
            return;
        }
        for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) {
            add(sprite);
        }
    }

    private boolean isBeyondAllKeptSprites(int cell) {
        double depth = view.depthOf(world.tiles.x(cell) + 0.5, world.tiles.y(cell) + 0.5);
        return isEmpty() || depth - MAX_DISTANCE_FROM_CELL > heap.farthestDepth();
    }

    void add(SpriteState sprite) {
        double depth = view.depthOf(sprite.x(), sprite.y());
        // A sprite that is level with the camera, or behind it, cannot be projected.
        if (depth > HitFinder.MIN_SPRITE_DISTANCE && foundIds.add(sprite.id())) {
            heap.add(sprite.id(), depth);
        }
    }

    /** Adds the sprites of another collection, which stays as it is. */
    public void addAll(VisibleSprites other) {
        for (int i = 0; i < other.heap.size(); i++) {
            add(world.sprites.get(other.heap.get(i)));
        }
    }

    /** Removes every sprite that is farther than the farthest in another collection. */
    public void removeFartherThanAllOf(VisibleSprites other) {
        heap.removeFartherThanAllOf(other.heap);
    }

    private boolean isEmpty() {
        return heap.size() == 0;
    }

    /** Puts the sprites in order. None can be added or removed after this. */
    void sort() {
        heap.sort();
    }

    int size() {
        return heap.size();
    }

    /** Returns a sprite by its place in the order from far to near. */
    SpriteState get(int index) {
        return world.sprites.get(heap.get(heap.size() - 1 - index));
    }
}
