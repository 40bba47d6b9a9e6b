package org.cub3d.raycast.world;

import org.jspecify.annotations.Nullable;

/**
 * A reusable iterator over the sprites that overlap a cell. Each user keeps a cursor of its own, so a loop allocates
 * nothing, and several threads can read one world at once.
 *
 * <pre>{@code
 * for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) { ... }
 * }</pre>
 *
 * <p>Do not add, move or remove a sprite during the loop. The sprites come in an order that may differ between copies
 * of a world, so no result may depend on it.
 */
public final class SpriteCursor {
    private @Nullable Sprites sprites;

    /** The entry of the cell index that comes next. */
    private int nextEntry = CellIndex.NONE;

    /** Starts on a cell, and returns its first sprite, or null if it has none. */
    public @Nullable SpriteState first(Sprites all, int cell) {
        if (!all.tiles.hasSprites(cell)) {
            nextEntry = CellIndex.NONE;
            return null;
        }
        sprites = all;
        nextEntry = all.index.first(cell);
        return next();
    }

    /** Returns the cell's next sprite, or null if there are no more. */
    public @Nullable SpriteState next() {
        int entry = nextEntry;
        if (entry == CellIndex.NONE || sprites == null) {
            return null;
        }
        nextEntry = sprites.index.next(entry);
        return sprites.ownerOf(entry);
    }
}
