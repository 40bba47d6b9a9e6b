package org.cub3d.raycast.world;

import java.util.Arrays;

/**
 * Keeps track of the sprites that are lamps, and of where the light has changed. The light itself is not stored here.
 * A renderer computes it for the cells that it sees, and asks {@link #lastChangeAt} whether its results still hold.
 *
 * <p>Both are kept by <em>chunk</em>, which is a square of 8x8 cells. A change touches only the chunks within a lamp's
 * range, so its cost does not depend on the size of the map. In a scene that is not {@linkplain Kinds#isLit lit},
 * nothing is tracked.
 */
public final class Lamps {
    /** How far from the centre of its wall each lamp of a torch is. */
    public static final double TORCH_OFFSET = 0.75;

    /** Shifting a cell's coordinate right by this gives its chunk's. */
    public static final int CHUNK_SHIFT = 3;

    /** What {@link #firstIn} and {@link #nextAfter} return when there are no more lamps. */
    public static final int NONE = CellIndex.NONE;

    /** Light is taken at the corners of a cell, and a lamp that moves casts shadows from the cells beside its own. */
    private static final int MARGIN = 2;

    private final Tiles tiles;
    private final CellIndex spritesByChunk = new CellIndex();
    private int chunksAcross;
    private int chunksDown;
    private double longestRange;

    // Changes are numbered in the order in which they happen.
    private long changeCount;
    private long lastChangeEverywhere;
    private long[] lastChangeByChunk = new long[0];

    Lamps(Tiles tiles) {
        this.tiles = tiles;
    }

    /** Starts a newly loaded map, which has no sprites yet. */
    void load(int spriteCapacity) {
        chunksAcross = (tiles.width() >> CHUNK_SHIFT) + 1;
        chunksDown = (tiles.height() >> CHUNK_SHIFT) + 1;
        if (tiles.kinds.isLit() && lastChangeByChunk.length < chunksAcross * chunksDown) {
            lastChangeByChunk = new long[chunksAcross * chunksDown];
        }
        spritesByChunk.clear();
        reserve(spriteCapacity);
        longestRange = tiles.kinds.fixedLampRange();
        lightChangedEverywhere();
    }

    void reserve(int spriteCapacity) {
        if (tiles.kinds.isLit()) {
            spritesByChunk.reserve(spriteCapacity);
        }
    }

    void add(SpriteState lamp) {
        if (tiles.kinds.isLit()) {
            longestRange = Math.max(longestRange, lamp.lightRange);
            int chunk = chunkOf((int) lamp.x, (int) lamp.y);
            spritesByChunk.add(lamp.id, chunk);
            lightChangedAroundChunk(chunk);
        }
    }

    /** Removes a sprite from where it was added, if it was. */
    void remove(SpriteState sprite) {
        int chunk = tiles.kinds.isLit() ? spritesByChunk.remove(sprite.id) : NONE;
        if (chunk != NONE) {
            lightChangedAroundChunk(chunk);
        }
    }

    /** Records that a cell now gives, or lets through, a different amount of light. */
    void lightChangedAround(int cell) {
        if (tiles.kinds.isLit()) {
            lightChangedAroundChunk(chunkOf(tiles.x(cell), tiles.y(cell)));
        }
    }

    void lightChangedEverywhere() {
        lastChangeEverywhere = ++changeCount;
    }

    private void lightChangedAroundChunk(int chunk) {
        changeCount++;
        int radius = (((int) Math.ceil(longestRange) + MARGIN - 1) >> CHUNK_SHIFT) + 1;
        int left = Math.max(0, chunk % chunksAcross - radius);
        int right = Math.min(chunksAcross - 1, chunk % chunksAcross + radius);
        int bottom = Math.min(chunksDown - 1, chunk / chunksAcross + radius);
        for (int row = Math.max(0, chunk / chunksAcross - radius); row <= bottom; row++) {
            Arrays.fill(lastChangeByChunk, row * chunksAcross + left, row * chunksAcross + right + 1, changeCount);
        }
    }

    /** Returns a number that differs from any earlier result whenever the light in a cell may have changed. */
    public long lastChangeAt(int x, int y) {
        return Math.max(lastChangeEverywhere, lastChangeByChunk[chunkOf(x, y)]);
    }

    /** Returns a range that no lamp exceeds. */
    public double longestRange() {
        return longestRange;
    }

    /** Returns the id of a chunk's first lamp, or {@link #NONE}. No result may depend on the order of the lamps. */
    public int firstIn(int chunkX, int chunkY) {
        return spritesByChunk.first(chunkY * chunksAcross + chunkX);
    }

    /** Returns the id of the next lamp in the same chunk, or {@link #NONE}. */
    public int nextAfter(int id) {
        return spritesByChunk.next(id);
    }

    private int chunkOf(int x, int y) {
        return (y >> CHUNK_SHIFT) * chunksAcross + (x >> CHUNK_SHIFT);
    }
}
