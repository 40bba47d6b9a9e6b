package org.cub3d.raycast;

import org.cub3d.format.Spawn;
import org.cub3d.raycast.world.Compass;

/**
 * A point of view. It is mutable, so that one serves for every frame, and belongs to no world: any number can look at
 * the same one.
 *
 * <p>The projection is flat and pixels are square. By default the focal length is the frame's height, so a wall at
 * distance 1 just fills it, and a wider frame shows more: 67 degrees at 4:3, and 83 at 16:9.
 */
public final class Camera {
    private static final double NARROWEST = 1;
    private static final double WIDEST = 179;

    private double x;
    private double y;
    private double heading;
    /** The focal length over the frame's width, or 0 for the default. */
    private double focalWidths;

    private double fieldOfView;
    private double pitch;

    private Camera() {}

    /**
     * Makes a camera at a pose.
     *
     * @param x in cells
     * @param y in cells
     * @param heading compass degrees
     * @return the camera
     */
    public static Camera at(double x, double y, double heading) {
        return new Camera().place(x, y, heading);
    }

    /**
     * Makes a camera that sees what a player first sees.
     *
     * @param spawn a scene's spawn
     * @return a camera at the centre of that cell
     */
    public static Camera at(Spawn spawn) {
        return at(spawn.x() + 0.5, spawn.y() + 0.5, spawn.facing().heading());
    }

    /**
     * Moves the camera.
     *
     * @param x in cells
     * @param y in cells
     * @param heading compass degrees
     * @return this camera
     */
    public Camera place(double x, double y, double heading) {
        Arguments.finite(x, "x");
        Arguments.finite(y, "y");
        this.heading = Compass.normalize(Arguments.finite(heading, "heading"));
        this.x = x;
        this.y = y;
        return this;
    }

    /**
     * Moves the camera to where a player is now. Call it for each frame.
     *
     * @param player whose eyes to look through
     * @return this camera
     */
    public Camera place(Player player) {
        return place(player.x(), player.y(), player.heading());
    }

    /**
     * Fixes the horizontal angle of view, whatever the frame's shape.
     *
     * @param degrees from 1 to 179
     * @return this camera
     * @throws IllegalArgumentException if the angle is out of that range
     */
    public Camera fieldOfView(double degrees) {
        if (Arguments.finite(degrees, "the field of view") < NARROWEST || degrees > WIDEST) {
            throw new IllegalArgumentException("the field of view must be from 1 to 179 degrees, not " + degrees);
        }
        focalWidths = -0.5 * Compass.south(degrees / 2) / Compass.east(degrees / 2);
        fieldOfView = degrees;
        return this;
    }

    /**
     * Returns the horizontal field of view. Unless an angle has been {@linkplain #fieldOfView(double) set}, it depends
     * on the shape of the frame.
     *
     * @param frame the frame to be drawn
     * @return the angle between the frame's left and right edges, in degrees
     * @since 0.3.0
     */
    public double fieldOfView(Frame frame) {
        return focalWidths == 0 ? 2 * Compass.headingOf(0.5 * frame.width(), -frame.height()) : fieldOfView;
    }

    /**
     * Looks up or down, by shearing: the horizon moves down the frame, to the nearest whole pixel.
     *
     * @param share of the frame's height, from -0.5, looking down, to 0.5
     * @return this camera
     * @throws IllegalArgumentException if it is out of that range
     */
    public Camera pitch(double share) {
        pitch = Arguments.between(-0.5, 0.5, share, "the pitch");
        return this;
    }

    /** {@return how far down the horizon is, as a share of the frame's height} */
    public double pitch() {
        return pitch;
    }

    /** {@return the position eastward, in cells} */
    public double x() {
        return x;
    }

    /** {@return the position southward, in cells} */
    public double y() {
        return y;
    }

    /** {@return compass degrees, in [0, 360)} */
    public double heading() {
        return heading;
    }

    /**
     * Gives the scale of the projection, for drawing things of your own into a frame: at depth d, one cell is
     * {@code focalLength / d} pixels.
     *
     * @param frame the frame to be drawn
     * @return the focal length, in pixels
     */
    public double focalLength(Frame frame) {
        return focalWidths == 0 ? frame.height() : focalWidths * frame.width();
    }
}
