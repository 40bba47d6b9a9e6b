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
    }

    final void transferPose(Body from, Archive archive, Tiles tiles) {
        x = archive.real(from.x, 0, tiles.width());
        y = archive.real(from.y, 0, tiles.height());
        heading = archive.real(from.heading, 0, Math.nextDown(360.0));
    }
}
