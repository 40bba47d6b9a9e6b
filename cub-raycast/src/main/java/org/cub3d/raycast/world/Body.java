package org.cub3d.raycast.world;

/** A player or a sprite, as collisions see it: a disc with a position and a heading. {@link Collisions} moves it. */
public class Body {
    /** The radius of a player, and of a sprite that has not been given another, in cells. */
    static final double DEFAULT_RADIUS = 0.2;

    double x;
    double y;

    /** In compass degrees, in [0, 360). */
    double heading;

    /** In cells. It is at most 0.5, so a body fits in any free cell. */
    double radius = DEFAULT_RADIUS;

    // These three are 0 in a level with no heights. See Footing.
    /** How far the feet are above the floor of the cell that the centre is in. */
    double altitude;

    /** In cells per tick. */
    double fallSpeed;

    /** How far above the body its eye or its picture is, which then follows a step smoothly. */
    double lag;

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final double heading() {
        return heading;
    }

    public final double radius() {
        return radius;
    }

    final void copyPoseFrom(Body source) {
        x = source.x;
        y = source.y;
        heading = source.heading;
        altitude = source.altitude;
        fallSpeed = source.fallSpeed;
        lag = source.lag;
    }

    final boolean hasPoseOf(Body other) {
        return x == other.x
                && y == other.y
                && heading == other.heading
                && altitude == other.altitude
                && lag == other.lag;
    }

    final void transferPose(Body from, Archive archive, Tiles tiles) {
        x = archive.real(from.x, 0, tiles.width());
        y = archive.real(from.y, 0, tiles.height());
        heading = archive.real(from.heading, 0, Math.nextDown(360.0));
        if (archive.version() >= 2) {
            altitude = archive.real(from.altitude, 0, Footing.MAX_ALTITUDE);
            fallSpeed = archive.real(from.fallSpeed, 0, Footing.MAX_FALL_SPEED);
            lag = archive.real(from.lag, Footing.MIN_LAG, Footing.MAX_LAG);
        }
    }
}
