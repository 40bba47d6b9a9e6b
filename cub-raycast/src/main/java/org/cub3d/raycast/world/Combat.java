package org.cub3d.raycast.world;

import org.cub3d.format.CellKind;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.World;

/** The rules for a sprite that is hit: it reels, or it breaks and may leave remains. */
public final class Combat {
    /** For this long, a sprite is knocked back, shows red, and neither walks nor chases. */
    static final int REELING_TICKS = World.TICKS_PER_SECOND * 3 / 10;

    private static final double KNOCKBACK_CELLS = 0.7;

    /** The knockback slows down steadily: each tick's step is this times the number of ticks that are left. */
    private static final double STEP_PER_TICK_LEFT = 2 * KNOCKBACK_CELLS / (REELING_TICKS * (REELING_TICKS + 1));

    private final WorldState world;

    Combat(WorldState world) {
        this.world = world;
    }

    /** Makes room for the remains of the sprites in a newly loaded map, so that breaking them allocates nothing. */
    void load() {
        if (world.tiles.kinds.hasRemains()) {
            int remains = world.tiles.count(Combat::leavesRemains);
            world.sprites.reserve(world.sprites.idCount() + remains + Pool.SPARE_CAPACITY);
        }
    }

    private static boolean leavesRemains(Kind kind) {
        return kind.remains != Kind.NONE;
    }

    public void strike(SpriteState sprite, PlayerState player) {
        boolean breaks = sprite.isBreakable && sprite.hitsLeft <= 1;
        Event.Type type = breaks ? Event.Type.SPRITE_BROKEN : Event.Type.SPRITE_STRUCK;
        world.events.add(type, player, sprite, sprite.symbol, world.tiles.cellAt(sprite.x, sprite.y));
        if (breaks) {
            sprite.hitsLeft = 0;
            world.sprites.remove(sprite);
            addRemainsOf(sprite);
            return;
        }
        world.chasers.alert(sprite, player);
        if (sprite.isBreakable) {
            sprite.hitsLeft--;
            sprite.reelingTicks = REELING_TICKS;
            sprite.knockHeading = Compass.headingOf(sprite.x - player.x, sprite.y - player.y);
            world.sprites.activityChanged(sprite);
        }
    }

    /** Runs one tick for a sprite that is reeling. */
    void reel(SpriteState sprite) {
        double step = STEP_PER_TICK_LEFT * sprite.reelingTicks--;
        world.sprites.markChanged(sprite.id);
        if (sprite.avatarOf == null) {
            world.sprites.move(
                    sprite, step * Compass.east(sprite.knockHeading), step * Compass.south(sprite.knockHeading));
        }
    }

    private void addRemainsOf(SpriteState broken) {
        char symbol = world.tiles.kinds.of(broken.symbol).remains;
        if (symbol == Kind.NONE) {
            return;
        }
        Kind kind = world.tiles.kinds.of(symbol);
        SpriteState remains = world.sprites.add(kind, broken.x, broken.y);
        remains.heading = broken.heading;
        world.sprites.setSolid(remains, false);
        CellKind entry = kind.legendEntry;
        if (entry != null && entry.frames().isPresent()) {
            world.sprites.playOnce(remains, 0, entry.frames().getAsInt() - 1, WorldState.ANIMATION_FRAMES_PER_SECOND);
        }
    }
}
