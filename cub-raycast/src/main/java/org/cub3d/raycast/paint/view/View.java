package org.cub3d.raycast.paint.view;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Terrain;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** The camera's perspective projection for the current frame, with that frame's canvas, fog and animation step. */
public final class View {
    public final Canvas canvas = new Canvas();
    public final FogVisibility fog = new FogVisibility();

    private PixelLoops loops = ScalarLoops.INSTANCE;
    private double x;
    private double y;
    private double forwardX;
    private double forwardY;
    private double focalLength;
    private double halfWidth;
    private double slopePerColumn;
    private long animationStep;
    private double heading;
    private boolean isLit;
    private double eye;
    private boolean isFlat;

    /** How far below the horizon the centre of the row after the last would be. */
    private double bottomBelowHorizon;

    /** Sets everything up for a new frame. The depths and the labels are null if they are not wanted. */
    public void update(
            WorldState world, Camera camera, Frame frame, float @Nullable [] depths, int @Nullable [] labels) {
        canvas.use(frame, camera.pitch(), depths, labels);
        fog.use(world.scene().fog().orElse(null));
        x = camera.x();
        y = camera.y();
        forwardX = Compass.east(camera.heading());
        forwardY = Compass.south(camera.heading());
        focalLength = camera.focalLength(frame);
        halfWidth = 0.5 * frame.width();
        slopePerColumn = 1 / focalLength;
        animationStep = world.animationStep();
        heading = camera.heading();
        isLit = world.tiles.kinds.isLit();
        eye = Double.isNaN(camera.height()) ? world.terrain.eyeAt(x, y) : camera.height();
        bottomBelowHorizon = canvas.height() + 0.5 - canvas.horizon();
        isFlat = !world.tiles.kinds.hasHeights() && eye == Terrain.EYE_HEIGHT && world.largeSprites.isEmpty();
    }

    /** Chooses the inner loops for the frames from now on. */
    public void use(PixelLoops newLoops) {
        loops = newLoops;
    }

    public PixelLoops loops() {
        return loops;
    }

    /** Returns true if the scene has light, so that every pixel needs a {@code Tint}. */
    public boolean isLit() {
        return isLit;
    }

    /** Returns true if the eye is half-way up every wall, and no sprite is large enough to show above one. */
    public boolean isFlat() {
        return isFlat;
    }

    /** Returns the camera's height. */
    public double eye() {
        return eye;
    }

    /**
     * Returns the first row that shows nothing above a height, at a depth where a cell is {@code scale} pixels high.
     * Two surfaces that meet both ask this, so no crack can open between them.
     */
    public int rowAt(double height, double scale) {
        double rowsUp = bottomBelowHorizon - (eye - height) * scale;
        // Truncating the distance from the bottom edge rounds the row up.
        return rowsUp <= 0 ? canvas.height() : Math.max(0, canvas.height() - (int) rowsUp);
    }

    /** Returns the camera's heading, in compass degrees. */
    public double heading() {
        return heading;
    }

    /** Returns the x of the camera's position. */
    public double x() {
        return x;
    }

    /** Returns the y of the camera's position. */
    public double y() {
        return y;
    }

    /** Returns the x of the unit vector that points to the camera's right. */
    public double rightX() {
        return -forwardY;
    }

    /** Returns the y of the unit vector that points to the camera's right. */
    public double rightY() {
        return forwardX;
    }

    /** Returns the height in pixels of a wall at depth 1. At depth d, a wall is {@code focalLength / d} pixels high. */
    public double focalLength() {
        return focalLength;
    }

    /** Returns how many times animations have moved on to their next frame. */
    public long animationStep() {
        return animationStep;
    }

    /** Returns how far to the right the ray of a column goes, for each unit of depth. */
    public double slope(int column) {
        return (column + 0.5 - halfWidth) * slopePerColumn;
    }

    /** Returns how far east the ray with a given {@link #slope} goes, for each unit of depth. */
    public double rayX(double slope) {
        return forwardX - forwardY * slope;
    }

    /** Returns how far south the ray with a given {@link #slope} goes, for each unit of depth. */
    public double rayY(double slope) {
        return forwardY + forwardX * slope;
    }

    /** Returns how far ahead of the camera a point is. */
    public double depthOf(double pointX, double pointY) {
        return (pointX - x) * forwardX + (pointY - y) * forwardY;
    }

    /** Returns how far to the right of the camera a point is. */
    public double offsetOf(double pointX, double pointY) {
        return (pointY - y) * forwardX - (pointX - x) * forwardY;
    }

    /**
     * Returns the width of one pixel of a row pair's floor, in cells. The floor is half a cell below the eye, so where
     * it appears n half pixels below the horizon, one cell is n pixels wide.
     */
    public double groundCellsPerPixel(int rowPair) {
        return 1.0 / canvas.halfPixelsFromHorizon(rowPair);
    }

    /** Returns the depth of the floor and the ceiling that a row pair shows. */
    public double groundDepth(int rowPair) {
        return groundCellsPerPixel(rowPair) * focalLength;
    }

    /** Returns the depth at which a row shows a level surface at some height. */
    public double depthOfRow(int row, double height) {
        return 2 * (eye - height) * focalLength / canvas.halfPixelsBelowHorizon(row);
    }
}
