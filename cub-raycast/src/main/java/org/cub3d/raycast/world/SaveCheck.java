package org.cub3d.raycast.world;

import static org.cub3d.raycast.world.Archive.require;

/**
 * Checks that the parts of a world that was read agree with each other. The engine has no bounds checks of its own, so
 * it relies on these facts, and a checksum alone would not stop a file that was made by hand.
 */
final class SaveCheck {
    /** In cells. It is wider than any overlap that rounding leaves, and far too narrow to step through a wall. */
    private static final double TOLERANCE = 1e-4;

    private SaveCheck() {}

    static void run(WorldState world) {
        checkDoors(world);
        for (int id = 0; id < world.sprites.idCount(); id++) {
            if (world.sprites.get(id).isPresent) {
                checkSprite(world, world.sprites.get(id));
            }
        }
        for (PlayerState player : world.players) {
            require(isClearOfWalls(world, player), "a player is in a wall");
            require(player.avatar == null || player.avatar.avatarOf == player, "two players appear as one sprite");
        }
    }

    /** Call this before the sprites are indexed, which needs them to be on the map. */
    static void checkBeforeIndexing(WorldState world, SpriteState sprite) {
        require(world.tiles.kinds.of(sprite.symbol).isSprite(), "a sprite is of an unknown kind");
        require(
                world.tiles.cellAt(sprite.x, sprite.y) != Tiles.OFF_MAP
                        && (!sprite.isPresent || world.isInside(sprite.x, sprite.y)),
                "a sprite is in a wall");
        require(sprite.chaseSpeed > 0 || sprite.chasedPlayer == Chasers.NOBODY, "a sprite chases without a speed");
    }

    private static void checkDoors(WorldState world) {
        int doorCount = 0;
        for (int id = 0; id < world.doors.idCount(); id++) {
            DoorState door = world.doors.get(id);
            if (door.isPresent()) {
                require(
                        world.tiles.kind(door.cell).isDoor() && world.doors.at(door.cell) == door,
                        "a door is misplaced");
                doorCount++;
            }
        }
        require(doorCount == world.tiles.count(Kind::isDoor), "a door is missing");
    }

    private static void checkSprite(WorldState world, SpriteState sprite) {
        if (sprite.isAnchored) {
            int cell = world.tiles.cellAt(sprite.x, sprite.y);
            boolean isCentered = sprite.x % 1 == 0.5 && sprite.y % 1 == 0.5;
            require(
                    isCentered
                            && world.tiles.kind(cell).symbol == sprite.symbol
                            && world.sprites.anchoredIn(cell) == sprite,
                    "a sprite is misplaced");
        } else {
            require(isClearOfWalls(world, sprite), "a sprite is in a wall");
        }
    }

    private static boolean isClearOfWalls(WorldState world, Body body) {
        if (!world.isInside(body.x, body.y)) {
            return false;
        }
        for (int y = (int) body.y - 1; y <= (int) body.y + 1; y++) {
            for (int x = (int) body.x - 1; x <= (int) body.x + 1; x++) {
                int cell = world.tiles.index(x, y);
                if (world.collisions.blocks(cell) && world.collisions.overlaps(body, cell, TOLERANCE)) {
                    return false;
                }
            }
        }
        return true;
    }
}
