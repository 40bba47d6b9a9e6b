package org.cub3d.raycast.cast;

import org.cub3d.raycast.world.Compass;

/** Where a cast starts, and which way it goes. One object serves for any number of casts. */
public final class Line {
    public double x;
    public double y;
    public double height;

    // The unit vector along which it goes, as seen from above.
    public double east;
    public double south;

    /** How far it goes up for each cell that it goes along. */
    public double rise;

    public Line from(double fromX, double fromY, double fromHeight) {
        x = fromX;
        y = fromY;
        height = fromHeight;
        return this;
    }

    public Line along(double heading, double risePerCell) {
        east = Compass.east(heading);
        south = Compass.south(heading);
        rise = risePerCell;
        return this;
    }

    /** Aims at a point, and returns the distance to it on the map. If that is 0, there is no direction. */
    public double aimAt(double toX, double toY, double toHeight) {
        double length = Math.sqrt((toX - x) * (toX - x) + (toY - y) * (toY - y));
        east = (toX - x) / length;
        south = (toY - y) / length;
        rise = (toHeight - height) / length;
        return length;
    }

    public double heightAt(double distance) {
        return height + rise * distance;
    }
}
