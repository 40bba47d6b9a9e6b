package org.cub3d.raycast.world;

import org.cub3d.format.Heights;
import org.cub3d.raycast.World;

/**
 * Moves bodies up and down. A body belongs to the floor of the cell that its centre is in. It climbs a step at once,
 * and its eye or its picture eases after it. While it falls, it can go only where it could from the floor below, so no
 * speed carries it across a pit.
 */
public final class Footing {
    static final double MAX_ALTITUDE = 2.0 * Heights.MAX_LEVEL;
    static final double MAX_FALL_SPEED = 15.0 / World.TICKS_PER_SECOND;

    // These keep the eye above the floor, and within the headroom.
    static final double MIN_LAG = -0.4;
    static final double MAX_LAG = 0.15;

    /** 12 cells a second each second, in ticks. */
    private static final double GRAVITY = 12.0 / (World.TICKS_PER_SECOND * World.TICKS_PER_SECOND);

    /** The share of the lag that is left after a tick. It takes a fifth of a second to shrink to a seventh. */
    private static final double EASING = 0.92;

    /** A lag this small ends, so that a body comes to rest. */
    private static final double SMALLEST_LAG = 2e-4;

    private final Tiles tiles;
    private final Terrain terrain;

    Footing(Tiles tiles, Terrain terrain) {
        this.tiles = tiles;
        this.terrain = terrain;
    }

    /** Returns the height of a body's feet. */
    public double feetOf(Body body) {
        return tiles.kinds.hasHeights() ? terrain.level(cellOf(body)) + body.altitude : 0;
    }

    /** Returns the height of the bottom edge of a sprite's picture. */
    public double bottomOf(SpriteState sprite) {
        return feetOf(sprite) + sprite.lag + sprite.elevation;
    }

    /** Returns a height that no sprite of some scale reaches above. */
    public double highestTopOf(double scale) {
        return tiles.kinds.highestLevel() + MAX_LAG + SpriteState.MAX_ELEVATION + scale;
    }

    public double eyeOf(Body body) {
        return terrain.eyeIn(cellOf(body), body.altitude + body.lag + Terrain.EYE_HEIGHT);
    }

    /** Returns the space between one body's head and the other's feet, which is negative if they are side by side. */
    double gapBetween(Body first, Body second) {
        return Math.abs(feetOf(first) - feetOf(second)) - Heights.HEADROOM;
    }

    /** Keeps a body's feet at a height after the floor under it has changed, or lifts them onto that floor. */
    void keepFeetAt(Body body, double feet) {
        double rise = terrain.level(cellOf(body)) - feet;
        body.altitude = Math.min(MAX_ALTITUDE, Math.max(0, -rise));
        if (rise >= 0) {
            body.fallSpeed = 0;
            body.lag = Math.max(MIN_LAG, body.lag - rise);
        }
    }

    /** Lowers a body that an edit of the level has left with its head in the roof. */
    void duck(Body body) {
        if (!tiles.kinds.hasHeights()) {
            land(body);
            return;
        }
        Heights heights = terrain.at(cellOf(body));
        if (!heights.hasRoomAt(heights.level() + body.altitude)) {
            body.altitude = Math.max(0, heights.roof() - heights.level() - Heights.HEADROOM);
        }
    }

    static void land(Body body) {
        body.altitude = 0;
        body.fallSpeed = 0;
        body.lag = 0;
    }

    /** Runs one tick of falling. */
    static void fall(Body body) {
        double drop = Math.min(body.altitude, body.fallSpeed + GRAVITY);
        body.altitude -= drop;
        body.fallSpeed = body.altitude > 0 ? Math.min(MAX_FALL_SPEED, drop) : 0;
        body.lag = Math.min(MAX_LAG, body.lag + drop);
    }

    /** Runs one tick of easing. */
    static void ease(Body body) {
        body.lag = Math.abs(body.lag) < SMALLEST_LAG && body.altitude == 0 ? 0 : body.lag * EASING;
    }

    private int cellOf(Body body) {
        // A body that has been removed may be off a map that was loaded later.
        return Math.max(0, tiles.cellAt(body.x, body.y));
    }
}
