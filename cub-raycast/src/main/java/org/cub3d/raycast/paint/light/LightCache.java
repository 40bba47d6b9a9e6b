package org.cub3d.raycast.paint.light;

import org.cub3d.raycast.world.WorldState;

/**
 * The light at the corners of the cells that a band has drawn lately. A cell is computed when it is first seen, and
 * again after the light near it has changed, so cells that are out of sight cost nothing.
 *
 * <p>The cache is a grid that wraps round in both directions. Cells that share a slot are {@link #MAX_SIDE} apart, so
 * they are seldom in sight together, and memory does not grow beyond that on a larger map.
 */
final class LightCache {
    /** The corners are north-west, north-east, south-west and south-east, in that order. */
    static final int CORNERS = 4;

    private static final int MAX_SIDE = 512;

    private final WorldState world;
    private final CornerLight cornerLight;

    // Each side is a power of two.
    private int width;
    private int height;

    // Indexed by slot.
    private int[] cells = new int[0];
    private long[] lastChanges = new long[0];
    private int[] corners = new int[0];

    LightCache(WorldState world) {
        this.world = world;
        this.cornerLight = new CornerLight(world);
    }

    /** Sizes the cache for the world's map. Loading a map counts as a change of light, so no old slot can match. */
    void fitMap() {
        width = sideFor(world.tiles.width());
        height = sideFor(world.tiles.height());
        if (cells.length < width * height) {
            lastChanges = new long[width * height];
            corners = new int[width * height * CORNERS];
            cells = new int[width * height];
        }
    }

    private static int sideFor(int mapSide) {
        return Math.min(MAX_SIDE, 2 * Integer.highestOneBit(mapSide - 1));
    }

    /** Brings a cell of the map up to date, and returns the number to give {@link #light} for its first corner. */
    int firstCornerOf(int x, int y) {
        int slot = (y & (height - 1)) * width + (x & (width - 1));
        long lastChange = world.lamps.lastChangeAt(x, y);
        if (lastChanges[slot] != lastChange || cells[slot] != world.tiles.index(x, y)) {
            for (int corner = 0; corner < CORNERS; corner++) {
                corners[slot * CORNERS + corner] = cornerLight.compute(x, y, corner % 2, corner / 2);
            }
            lastChanges[slot] = lastChange;
            cells[slot] = world.tiles.index(x, y);
        }
        return slot * CORNERS;
    }

    /** Returns the light at a corner, as {@code 0xRRGGBB}. */
    int light(int corner) {
        return corners[corner];
    }
}
