package org.cub3d.raycast.world;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.cub3d.raycast.Event;
import org.cub3d.raycast.World;

/** The rules for sprites that chase players. They are updated in the order of their ids. */
public final class Chasers {
    /** Checks for a line of sight between two bodies. */
    public interface Sight {
        boolean connects(Body from, Body to);
    }

    /** In place of a player's number. */
    public static final int NOBODY = -1;

    /** A chaser looks round, or plans its way, once in this many ticks. They take turns, which spreads the work. */
    private static final int THINKING_INTERVAL = 16;

    // Gaps between a chaser and a player, in cells. The second is wider, so that one touch is reported only once.
    private static final double TOUCHING_GAP = 0.02;
    private static final double PARTED_GAP = 0.15;

    // A chaser that has been held up for a second passes through other chasers for half a second, so no jam lasts.
    static final int START_SQUEEZING_TICKS = World.TICKS_PER_SECOND;
    static final int STOP_SQUEEZING_TICKS = START_SQUEEZING_TICKS + World.TICKS_PER_SECOND / 2;

    /** Crowds are looked for this often, in ticks, which is well before anyone in them would start to squeeze. */
    private static final int CROWD_INTERVAL = START_SQUEEZING_TICKS / 4;
    /** A save of version 1 has one bit for each player that a chaser touches, and one for all from this number on. */
    private static final int LAST_SAVED_BIT = 62;
    // Each player has routes of their own, at 4 bytes a cell. On a huge map with many players, they have to share them.
    private static final int MAX_ROUTE_CELLS = 1 << 26;
    private static final int MIN_ROUTES = 4;
    private final WorldState world;
    private final List<Routes> routes = new ArrayList<>();

    /** The id of every chaser, and maybe of sprites that no longer chase. A tick drops those. */
    private final BitSet ids = new BitSet();

    private final Crowds crowds;

    private boolean isInUse;

    Chasers(WorldState world) {
        this.world = world;
        this.crowds = new Crowds(world);
    }

    /** Starts a newly loaded map, which has no sprites yet. */
    void load() {
        ids.clear();
        isInUse = world.tiles.kinds.hasChasers();
        prepareRoutes();
    }

    /** Makes sure that each player has routes, if anything may chase them. */
    private void prepareRoutes() {
        int cellCount = world.tiles.width() * world.tiles.height();
        for (int i = 0; isInUse && i < Math.min(maxRoutes(), world.players.size()); i++) {
            if (i == routes.size()) {
                routes.add(new Routes(world, cellCount));
            } else if (routes.get(i).cellCount() < cellCount) {
                routes.set(i, new Routes(world, cellCount));
            }
        }
    }

    private int maxRoutes() {
        return Math.max(MIN_ROUTES, MAX_ROUTE_CELLS / (world.tiles.width() * world.tiles.height()));
    }

    void playerAdded(PlayerState player) {
        reserve(player.touchingChasers, world.sprites.capacity());
        prepareRoutes();
    }

    void reserve(int spriteCapacity) {
        reserve(ids, spriteCapacity);
        crowds.reserve(spriteCapacity);
        for (int i = 0; i < world.players.size(); i++) {
            reserve(world.players.get(i).touchingChasers, spriteCapacity);
        }
    }

    private static void reserve(BitSet set, int capacity) {
        set.set(capacity); // A BitSet grows to hold a bit, and does not shrink again.
        set.clear(capacity);
    }

    void add(SpriteState sprite) {
        ids.set(sprite.id);
        if (!isInUse) {
            isInUse = true;
            prepareRoutes();
        }
    }

    public void setSpeed(SpriteState sprite, double cellsPerSecond) {
        sprite.chaseSpeed = cellsPerSecond;
        if (cellsPerSecond > 0) {
            add(sprite);
        } else {
            forgetPlayer(sprite);
        }
        world.sprites.markChanged(sprite.id);
    }

    private void forgetPlayer(SpriteState sprite) {
        sprite.chasedPlayer = NOBODY;
        forgetTouches(sprite);
        sprite.stuckTicks = 0;
        world.sprites.activityChanged(sprite);
    }

    void forgetTouches(SpriteState sprite) {
        for (int i = 0; i < world.players.size(); i++) {
            world.players.get(i).touchingChasers.clear(sprite.id);
        }
    }

    /** Takes the touches from a save of version 1. */
    void addTouches(SpriteState sprite, long bitOfEachPlayer) {
        for (int i = 0; i < world.players.size(); i++) {
            world.players
                    .get(i)
                    .touchingChasers
                    .set(sprite.id, sprite.isPresent && (bitOfEachPlayer >>> Math.min(LAST_SAVED_BIT, i) & 1) != 0);
        }
    }

    /** Makes a sprite follow a player, if it is a chaser that is not yet following anyone. */
    void alert(SpriteState sprite, PlayerState player) {
        if (sprite.chaseSpeed > 0 && sprite.chasedPlayer == NOBODY) {
            sprite.chasedPlayer = world.players.indexOf(player);
            world.sprites.walk(sprite, Compass.headingOf(player.x - sprite.x, player.y - sprite.y), 0);
            world.sprites.move(sprite, 0, 0); // This frees its cell, so that a way to it can be found.
            // Freeing a cell restarts the search, so it plans only once every chaser of this tick has woken.
            sprite.waypoint = world.tiles.cellAt(sprite.x, sprite.y);
        }
    }

    void playerRemoved(int number) {
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            SpriteState sprite = world.sprites.get(id);
            if (sprite.chasedPlayer == number) {
                forgetPlayer(sprite);
            } else if (sprite.chasedPlayer > number) {
                sprite.chasedPlayer--;
            }
        }
    }

    void tick(Sight sight) {
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            SpriteState sprite = world.sprites.get(id);
            if (!sprite.isPresent || sprite.chaseSpeed == 0) {
                ids.clear(id);
            } else if (sprite.chasedPlayer == NOBODY && mayThink(sprite)) {
                lookForPlayers(sprite, sight);
            }
        }
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            SpriteState sprite = world.sprites.get(id);
            if (sprite.chasedPlayer != NOBODY) {
                chase(sprite);
            }
        }
        if (world.ticks() % CROWD_INTERVAL == 0) {
            crowds.keepWaiting(ids);
        }
    }

    private boolean mayThink(SpriteState sprite) {
        return (world.ticks() + sprite.id) % THINKING_INTERVAL == 0;
    }

    private void lookForPlayers(SpriteState sprite, Sight sight) {
        PlayerState nearest = null;
        for (int i = 0; i < world.players.size(); i++) {
            PlayerState player = world.players.get(i);
            boolean isNearer =
                    nearest == null || Collisions.distance(sprite, player) < Collisions.distance(sprite, nearest);
            if (isNearer && sight.connects(sprite, player)) {
                nearest = player;
            }
        }
        if (nearest != null) {
            alert(sprite, nearest);
        }
    }

    private void chase(SpriteState sprite) {
        if (sprite.isReeling()) {
            forgetTouches(sprite);
            return;
        }
        PlayerState player = world.players.get(sprite.chasedPlayer);
        boolean isInLastCell = sprite.waypoint == world.tiles.cellAt(player.x, player.y);
        if (mayThink(sprite) || (!isInLastCell && sprite.waypoint == world.tiles.cellAt(sprite.x, sprite.y))) {
            plan(sprite);
        }
        double gap = gap(sprite, player);
        if (sprite.waypoint != Tiles.OFF_MAP && gap > TOUCHING_GAP) {
            step(sprite, player, gap);
        } else {
            sprite.stuckTicks = 0;
        }
        catchPlayers(sprite);
    }

    private void step(SpriteState sprite, PlayerState player, double gap) {
        double east = goalX(sprite, player) - sprite.x;
        double south = goalY(sprite, player) - sprite.y;
        double toGoal = Math.sqrt(east * east + south * south);
        // A corner can deflect a step by its own length, and a step that ends inside the player is undone.
        double length = Math.min(toGoal, Math.min(gap / 2, sprite.chaseSpeed / World.TICKS_PER_SECOND));
        if (length == 0) {
            return;
        }
        double oldX = sprite.x;
        double oldY = sprite.y;

        world.sprites.move(sprite, east * length / toGoal, south * length / toGoal);
        double progress = ((sprite.x - oldX) * east + (sprite.y - oldY) * south) / toGoal;
        boolean isHeldUp = progress < length / 4;
        boolean keepsCounting = isHeldUp || sprite.stuckTicks >= START_SQUEEZING_TICKS;
        sprite.stuckTicks = keepsCounting && sprite.stuckTicks < STOP_SQUEEZING_TICKS ? sprite.stuckTicks + 1 : 0;
    }

    private void plan(SpriteState sprite) {
        PlayerState player = world.players.get(sprite.chasedPlayer);
        Tiles tiles = world.tiles;
        sprite.waypoint = routes.get(sprite.chasedPlayer % maxRoutes())
                .nextCell(tiles.cellAt(sprite.x, sprite.y), tiles.cellAt(player.x, player.y));
        double heading = Compass.headingOf(goalX(sprite, player) - sprite.x, goalY(sprite, player) - sprite.y);
        if (heading != sprite.heading) {
            sprite.heading = heading;
            world.sprites.markChanged(sprite.id);
        }
    }

    private double goalX(SpriteState sprite, PlayerState player) {
        return aimsAt(sprite, player) ? player.x : world.tiles.x(sprite.waypoint) + 0.5;
    }

    private double goalY(SpriteState sprite, PlayerState player) {
        return aimsAt(sprite, player) ? player.y : world.tiles.y(sprite.waypoint) + 0.5;
    }

    /** A chaser aims at the player for the last step, and also faces a player whom it cannot reach. */
    private boolean aimsAt(SpriteState sprite, PlayerState player) {
        return sprite.waypoint == Tiles.OFF_MAP || sprite.waypoint == world.tiles.cellAt(player.x, player.y);
    }

    private void catchPlayers(SpriteState sprite) {
        for (int i = 0; i < world.players.size(); i++) {
            PlayerState player = world.players.get(i);
            boolean wasTouching = player.touchingChasers.get(sprite.id);
            boolean isTouching = gap(sprite, player) <= (wasTouching ? PARTED_GAP : TOUCHING_GAP);
            if (isTouching != wasTouching) {
                player.touchingChasers.flip(sprite.id);
            }
            if (isTouching && !wasTouching) {
                int cell = world.tiles.cellAt(sprite.x, sprite.y);
                world.events.add(Event.Type.PLAYER_CAUGHT, player, sprite, sprite.symbol, cell);
            }
        }
    }

    /** Returns the space between two bodies: beside each other, or one above the other, whichever is more. */
    double gap(Body first, Body second) {
        double beside = Collisions.distance(first, second) - first.radius - second.radius;
        return world.tiles.kinds.hasHeights() ? Math.max(beside, world.footing.gapBetween(first, second)) : beside;
    }
}
