package org.cub3d.raycast.draw;

import org.cub3d.raycast.grid.Compass;

/** What one frame is to show, and where it goes. Written before the bands start, and only read by them. */
public final class View {
    double x;
    double y;
    double forwardX;
    double forwardY;
    /** In pixels: a thing 1 high at depth 1 is this tall. */
    double focalLength;

    private double slopePerColumn;

    int[] pixels = new int[0];
    int width;
    int height;
    /** How many times the sprites have changed frame. */
    long animationStep;

    public void lookFrom(double x, double y, double heading, double focalLength) {
        this.x = x;
        this.y = y;
        this.forwardX = Compass.east(heading);
        this.forwardY = Compass.south(heading);
        this.focalLength = focalLength;
        this.slopePerColumn = 1 / focalLength;
    }

    public void drawInto(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
    }

    public void animateTo(long step) {
        this.animationStep = step;
    }

    /** How far the ray of a column goes to the right, for each unit forward. */
    double slope(int column) {
        return (column + 0.5 - 0.5 * width) * slopePerColumn;
    }

    double rayX(double slope) {
        return forwardX - forwardY * slope;
    }

    double rayY(double slope) {
        return forwardY + forwardX * slope;
    }

    /** How far ahead a point is, along the camera's axis. */
    double depthOf(double pointX, double pointY) {
        return (pointX - x) * forwardX + (pointY - y) * forwardY;
    }

    /** How far to the right of the camera's axis a point is. */
    double offsetOf(double pointX, double pointY) {
        return (pointY - y) * forwardX - (pointX - x) * forwardY;
    }

    /** How many {@link Row}s the frame has. */
    int rowCount() {
        return (height + 1) / 2;
    }

    /** How far the centres of row 0's pixels are from the horizon. */
    double firstRowOffset() {
        return height % 2 == 0 ? 0.5 : 0;
    }
}
