package org.cub3d.raycast.world;

/**
 * Finds the sprites that are wider than a cell. Such a picture can show where no ray crosses the sprite's own cell, so
 * these are also kept by <em>chunk</em>, which is a square of 8x8 cells. A world with none uses no memory for this.
 */
public final class LargeSprites {
    /** Shifting a cell's coordinate right by this gives its chunk's. */
    public static final int CHUNK_SHIFT = 3;

    /** What {@link #firstIn} and {@link #nextAfter} return when there are no more. */
    public static final int NONE = CellIndex.NONE;

    private final Tiles tiles;
    private final CellIndex byChunk = new CellIndex();
    private int capacity;
    private int count;
    private double largestScale;

    LargeSprites(Tiles tiles) {
        this.tiles = tiles;
    }

    /** Starts a newly loaded map, which has no sprites yet. */
    void load(int spriteCapacity) {
        byChunk.clear();
        count = 0;
        largestScale = 1;
        for (int symbol = 0; symbol < Kinds.COUNT; symbol++) {
            largestScale = Math.max(largestScale, tiles.kinds.of(symbol).scale);
        }
        reserve(spriteCapacity);
    }

    void reserve(int spriteCapacity) {
        if (largestScale > 1) {
            capacity = Math.max(capacity, spriteCapacity);
            byChunk.reserve(capacity);
        }
    }

    void add(SpriteState sprite, int spriteCapacity) {
        largestScale = Math.max(largestScale, sprite.scale);
        reserve(spriteCapacity);
        byChunk.add(sprite.id, tiles.index((int) sprite.x >> CHUNK_SHIFT, (int) sprite.y >> CHUNK_SHIFT));
        count++;
    }

    /** Removes a sprite from where it was added, if it was. */
    void remove(SpriteState sprite) {
        if (sprite.id < capacity && byChunk.remove(sprite.id) != NONE) {
            count--;
        }
    }

    public boolean isEmpty() {
        return count == 0;
    }

    /** Returns a scale that no sprite exceeds. */
    public double largestScale() {
        return largestScale;
    }

    /** Returns the id of a chunk's first sprite, or {@link #NONE}. No result may depend on their order. */
    public int firstIn(int chunkX, int chunkY) {
        return byChunk.first(tiles.index(chunkX, chunkY));
    }

    public int nextAfter(int id) {
        return byChunk.next(id);
    }
}
