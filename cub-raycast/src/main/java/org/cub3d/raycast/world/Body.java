package org.cub3d.raycast.world;

/** A player or a sprite, as collisions see it: a disc with a position and a heading. {@link Collisions} moves it. */
public class Body {
    /** In cells. */
    static final double RADIUS = 0.2;

    double x;
    double y;

    /** In compass degrees, in [0, 360). */
    double heading;

    public final double x() {
        return x;
    }

    public final double y() {
        return y;
    }

    public final double heading() {
        return heading;
    }

    final void copyPoseFrom(Body source) {
        x = source.x;
        y = source.y;
        heading = source.heading;
    }
}
