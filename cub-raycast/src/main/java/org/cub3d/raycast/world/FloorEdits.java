package org.cub3d.raycast.world;

import java.util.BitSet;

/** Changes the floor of a cell under the bodies that are in it. They ride up with it, or fall after it. */
final class FloorEdits {
    private final WorldState world;
    private final Tiles tiles;
    private final SpriteCursor cursor = new SpriteCursor();

    /** The sprites that overlap the cell. They are taken in the order of their ids, which is the same in every copy. */
    private final BitSet spriteIds = new BitSet();

    FloorEdits(WorldState world, Tiles tiles) {
        this.world = world;
        this.tiles = tiles;
    }

    void reserve(int spriteCapacity) {
        spriteIds.set(spriteCapacity); // A BitSet grows to hold a bit, and does not shrink again.
        spriteIds.clear();
    }

    /** Returns true if a floor would leave no headroom for a body that is in a cell. */
    boolean wouldCrush(int cell, Kind floor) {
        return !floor.heights.hasHeadroom() && world.collisions.isOccupied(cell);
    }

    void set(int cell, Kind floor) {
        double oldLevel = world.terrain.level(cell);
        tiles.setFloor(cell, floor.symbol);
        if (!tiles.kinds.hasHeights()) {
            return;
        }
        for (int i = 0; i < world.players.size(); i++) {
            carry(world.players.get(i), cell, oldLevel);
            world.players.get(i).moveAvatar();
        }
        for (SpriteState sprite = cursor.first(world.sprites, cell); sprite != null; sprite = cursor.next()) {
            spriteIds.set(sprite.id, !sprite.isAnchored && sprite.avatarOf == null);
        }
        for (int id = spriteIds.nextSetBit(0); id >= 0; id = spriteIds.nextSetBit(id + 1)) {
            carry(world.sprites.get(id), cell, oldLevel);
            world.sprites.activityChanged(world.sprites.get(id));
        }
        spriteIds.clear();
    }

    private void carry(Body body, int cell, double oldLevel) {
        if (tiles.cellAt(body.x, body.y) == cell) {
            world.footing.keepFeetAt(body, oldLevel + body.altitude);
            world.footing.duck(body);
        }
    }
}
