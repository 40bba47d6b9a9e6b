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

    /** Within this gap of the player, in cells, being held up is only waiting one's turn. */
    private static final double QUEUEING_GAP = 1;

    /** Players from this number on share one bit of {@link SpriteState#caughtPlayers}. */
    private static final int LAST_BIT = 62;

    /** Each set of routes takes 4 bytes a cell, so players beyond this number share them. */
    private static final int MAX_ROUTES = 4;

    private final WorldState world;
    private final List<Routes> routes = new ArrayList<>();

    /** The id of every chaser, and maybe of sprites that no longer chase. A tick drops those. */
    private final BitSet ids = new BitSet();

    private boolean isInUse;

    Chasers(WorldState world) {
        this.world = world;
    }

    /** Starts a newly loaded map, which has no sprites yet. */
    void load() {
        ids.clear();
        isInUse = world.tiles.kinds.hasChasers();
        prepareRoutes();
    }

    /** Makes sure that each player has routes, if anything may chase them. */
    void prepareRoutes() {
        int cellCount = world.tiles.width() * world.tiles.height();
        for (int i = 0; isInUse && i < Math.min(MAX_ROUTES, world.players.size()); i++) {
            if (i == routes.size()) {
                routes.add(new Routes(world, cellCount));
            } else if (routes.get(i).cellCount() < cellCount) {
                routes.set(i, new Routes(world, cellCount));
            }
        }
    }

    void reserve(int spriteCapacity) {
        ids.set(spriteCapacity); // A BitSet grows to hold a bit, and does not shrink again.
        ids.clear(spriteCapacity);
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
        sprite.caughtPlayers = 0;
        sprite.stuckTicks = 0;
        world.sprites.activityChanged(sprite);
    }

    /** Makes a sprite follow a player, if it is a chaser that is not yet following anyone. */
    void alert(SpriteState sprite, PlayerState player) {
        if (sprite.chaseSpeed > 0 && sprite.chasedPlayer == NOBODY) {
            sprite.chasedPlayer = world.players.indexOf(player);
            world.sprites.walk(sprite, sprite.heading, 0);
            world.sprites.move(sprite, 0, 0); // This frees its cell, so that a way to it can be found.
            plan(sprite);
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
            long earlierPlayers = bitOf(number) - 1;
            sprite.caughtPlayers =
                    (sprite.caughtPlayers & earlierPlayers) | ((sprite.caughtPlayers >>> 1) & ~earlierPlayers);
        }
    }

    private static long bitOf(int playerNumber) {
        return 1L << Math.min(LAST_BIT, playerNumber);
    }

    void tick(Sight sight) {
        for (int id = ids.nextSetBit(0); id >= 0; id = ids.nextSetBit(id + 1)) {
            SpriteState sprite = world.sprites.get(id);
            boolean mayThink = (world.ticks() + id) % THINKING_INTERVAL == 0;
            if (!sprite.isPresent || sprite.chaseSpeed == 0) {
                ids.clear(id);
            } else if (sprite.chasedPlayer != NOBODY) {
                chase(sprite, mayThink);
            } else if (mayThink) {
                lookForPlayers(sprite, sight);
            }
        }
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

    private void chase(SpriteState sprite, boolean mayThink) {
        if (sprite.isReeling()) {
            sprite.caughtPlayers = 0;
            return;
        }
        PlayerState player = world.players.get(sprite.chasedPlayer);
        boolean isInLastCell = sprite.waypoint == world.tiles.cellAt(player.x, player.y);
        if (mayThink || (!isInLastCell && sprite.waypoint == world.tiles.cellAt(sprite.x, sprite.y))) {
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
        double length = Math.min(toGoal, Math.min(gap, sprite.chaseSpeed / World.TICKS_PER_SECOND));
        if (length == 0) {
            return;
        }
        double oldX = sprite.x;
        double oldY = sprite.y;
        world.sprites.move(sprite, east * length / toGoal, south * length / toGoal);
        double progress = ((sprite.x - oldX) * east + (sprite.y - oldY) * south) / toGoal;
        boolean isHeldUp = progress < length / 4 && gap > QUEUEING_GAP;
        boolean keepsCounting = isHeldUp || sprite.stuckTicks >= START_SQUEEZING_TICKS;
        sprite.stuckTicks = keepsCounting && sprite.stuckTicks < STOP_SQUEEZING_TICKS ? sprite.stuckTicks + 1 : 0;
    }

    private void plan(SpriteState sprite) {
        PlayerState player = world.players.get(sprite.chasedPlayer);
        Tiles tiles = world.tiles;
        sprite.waypoint = routes.get(sprite.chasedPlayer % MAX_ROUTES)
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
        long touching = 0;
        for (int i = 0; i < world.players.size(); i++) {
            PlayerState player = world.players.get(i);
            boolean wasTouching = (sprite.caughtPlayers & bitOf(i)) != 0;
            if (gap(sprite, player) <= (wasTouching ? PARTED_GAP : TOUCHING_GAP)) {
                touching |= bitOf(i);
                if (!wasTouching) {
                    int cell = world.tiles.cellAt(sprite.x, sprite.y);
                    world.events.add(Event.Type.PLAYER_CAUGHT, player, sprite, sprite.symbol, cell);
                }
            }
        }
        sprite.caughtPlayers = touching;
    }

    private static double gap(Body first, Body second) {
        return Collisions.distance(first, second) - first.radius - second.radius;
    }
}
