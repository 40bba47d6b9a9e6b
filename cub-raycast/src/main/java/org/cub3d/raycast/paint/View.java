package org.cub3d.raycast.paint;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** What one frame is to show, and where it goes. It is written before the bands start. */
final class View {
    double x;
    double y;
    double forwardX;
    double forwardY;

    /** In pixels: a thing 1 high at depth 1 is this tall. */
    double focalLength;

    Frame frame = Frame.allocate(1, 1);
    int width;
    int height;

    /**
     * The picture is symmetric about the horizon, so painters count rows outward from it: row n is the line of pixels
     * {@code firstLower + n} together with its mirror, {@code firstUpper - n}. With pitch, one may be outside the
     * frame. In a frame of odd height, row 0 is one line twice over, and the lower wins.
     */
    int firstLower;

    int firstUpper;
    int rowCount;
    /** How many rows have both their lines in the frame. */
    int wholeRows;

    /** How many times animations have changed frame. */
    long animationStep;

    /** Whether the frame shows one. Any band may set it. */
    boolean showsAnimation;

    final Haze haze = new Haze();
    float @Nullable [] depths;
    int @Nullable [] labels;

    private double slopePerColumn;

    void aim(WorldState world, Camera camera, Frame target) {
        frame = target;
        width = target.width();
        height = target.height();
        x = camera.x();
        y = camera.y();
        forwardX = Compass.east(camera.heading());
        forwardY = Compass.south(camera.heading());
        focalLength = camera.focalLength(target);
        slopePerColumn = 1 / focalLength;
        int shift = (int) Math.rint(camera.pitch() * height);
        firstLower = height / 2 + shift;
        firstUpper = (height - 1) / 2 + shift;
        rowCount = Math.max(height - firstLower, firstUpper + 1);
        wholeRows = Math.min(height - firstLower, firstUpper + 1);
        animationStep = world.animationStep();
        showsAnimation = false;
        haze.use(world.scene.fog().orElse(null));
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

    /** Where the horizon is, in pixels from the top. */
    double horizon() {
        return 0.5 * (firstLower + firstUpper + 1);
    }

    /** How far the centres of a row's pixels are from the horizon, in half pixels. */
    int halfPixelsOut(int row) {
        return 2 * row + firstLower - firstUpper;
    }

    /** How many rows a wall covers, given half its height in pixels. */
    int rowsCovered(double halfHeight) {
        return Math.min(rowCount, (int) Math.ceil(halfHeight - 0.5 * halfPixelsOut(0)));
    }

    /** How wide a pixel of a row's floor is, in cells. */
    double cellsPerPixel(int row) {
        return 1.0 / halfPixelsOut(row);
    }

    /** The row that a line of pixels belongs to. */
    int rowOf(int y) {
        return y >= firstLower ? y - firstLower : firstUpper - y;
    }

    int clampLine(int y) {
        return Math.max(0, Math.min(height, y));
    }

    /** Where a row's line above the horizon starts, in the frame's array. */
    int upperStart(int row) {
        return (firstUpper - row) * width;
    }

    int lowerStart(int row) {
        return (firstLower + row) * width;
    }

    void copyRow(int row, Columns columns, int from, int to) {
        copyRow(row, columns.upper, columns.lower, from, to);
    }

    /** Copies some columns of a row's two lines into the frame. */
    void copyRow(int row, int[] upper, int[] lower, int from, int to) {
        int[] into = frame.pixels();
        if (row <= firstUpper && firstUpper - row < height) {
            System.arraycopy(upper, from, into, (firstUpper - row) * width + from, to - from);
        }
        if (firstLower + row >= 0 && firstLower + row < height) {
            System.arraycopy(lower, from, into, (firstLower + row) * width + from, to - from);
        }
    }
}
