package org.cub3d.raycast.world;

/** A disc that stands in the map and faces some way. {@link Bodies} moves it. */
public class Body {
    public static final double RADIUS = 0.2;

    public double x;
    public double y;
    public double heading;

    final void copyPose(Body model) {
        x = model.x;
        y = model.y;
        heading = model.heading;
    }
}
