package org.cub3d.raycast;

import org.cub3d.format.Spawn;
import org.cub3d.raycast.world.Compass;

/**
 * A point of view from which to draw a world. A camera is mutable, so that you can reuse one for every frame. It does
 * not belong to a world, and any number of cameras can look at the same world.
 *
 * <p>It uses a perspective projection onto a flat screen, with square pixels. By default the focal length equals the
 * frame's height, so a wall at distance 1 exactly fills that height. A wider frame then shows more: the field of view
 * is 67 degrees at 4:3, and 83 degrees at 16:9.
 *
 * @since 0.1.0
 */
public final class Camera {
    private static final double MIN_FIELD_OF_VIEW = 1;
    private static final double MAX_FIELD_OF_VIEW = 179;
    private static final double MAX_PITCH = 0.5;
    private static final double MAX_HEIGHT = 1000;

    private double x;
    private double y;
    private double heading;
    private double pitch;

    /** NaN while the camera takes its height from the floor. */
    private double height = Double.NaN;

    private boolean hasPlayersHeight;

    /** False until an angle is set. Until then, the next two fields are unused. */
    private boolean hasFixedFieldOfView;

    private double fieldOfView;
    private double focalLengthOverWidth;

    private Camera() {}

    /**
     * Creates a camera.
     *
     * @param x the position's x, in cells
     * @param y the position's y, in cells
     * @param heading the direction to look in, in compass degrees
     * @return the new camera
     */
    public static Camera at(double x, double y, double heading) {
        return new Camera().place(x, y, heading);
    }

    /**
     * Creates a camera that sees what a player sees at the start of a level.
     *
     * @param spawn the scene's starting position
     * @return a new camera at the centre of that cell
     */
    public static Camera at(Spawn spawn) {
        return at(spawn.x() + 0.5, spawn.y() + 0.5, spawn.facing().heading());
    }

    /**
     * Moves and turns the camera. It keeps a {@linkplain #height(double) height} that you have set, but not a player's.
     *
     * @param x the position's x, in cells
     * @param y the position's y, in cells
     * @param heading the direction to look in, in compass degrees
     * @return this camera
     */
    public Camera place(double x, double y, double heading) {
        Arguments.finite(x, "x");
        Arguments.finite(y, "y");
        this.heading = Compass.normalize(Arguments.finite(heading, "heading"));
        this.x = x;
        this.y = y;
        return hasPlayersHeight ? standOnFloor() : this;
    }

    /**
     * Moves the camera to a player's current position, heading and eye height. To follow a player, call this before
     * each frame.
     *
     * @param player the player whose view to show
     * @return this camera
     */
    public Camera place(Player player) {
        place(player.x(), player.y(), player.heading()).height(player.eyeHeight());
        hasPlayersHeight = true;
        return this;
    }

    /**
     * Sets the camera's height. Until then it is half a cell above whatever floor it stands on. A camera can be above a
     * roof or a wall, but a renderer refuses one that is inside them.
     *
     * @param cells the height above plain floor, from -1000 to 1000
     * @return this camera
     * @throws IllegalArgumentException if the height is out of range
     * @since 0.4.0
     */
    public Camera height(double cells) {
        height = Arguments.between(-MAX_HEIGHT, MAX_HEIGHT, cells, "the height");
        hasPlayersHeight = false;
        return this;
    }

    /**
     * Makes the camera take its height from the floor again.
     *
     * @return this camera
     * @since 0.4.0
     */
    public Camera standOnFloor() {
        height = Double.NaN;
        hasPlayersHeight = false;
        return this;
    }

    /**
     * {@return the height that was set or taken from a player, or NaN if the camera takes it from the floor}
     *
     * @since 0.4.0
     */
    public double height() {
        return height;
    }

    boolean hasHeight() {
        return !Double.isNaN(height);
    }

    /**
     * Sets the horizontal field of view, so that it no longer depends on the shape of the frame.
     *
     * @param degrees the angle, from 1 to 179
     * @return this camera
     * @throws IllegalArgumentException if the angle is out of range
     */
    public Camera fieldOfView(double degrees) {
        if (Arguments.finite(degrees, "the field of view") < MIN_FIELD_OF_VIEW || degrees > MAX_FIELD_OF_VIEW) {
            throw new IllegalArgumentException("the field of view must be from 1 to 179 degrees, not " + degrees);
        }
        double sine = Compass.east(degrees / 2);
        double cosine = -Compass.south(degrees / 2);
        focalLengthOverWidth = 0.5 * cosine / sine;
        fieldOfView = degrees;
        hasFixedFieldOfView = true;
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
        return hasFixedFieldOfView ? fieldOfView : 2 * Compass.headingOf(0.5 * frame.width(), -frame.height());
    }

    /**
     * Looks up or down. This shifts the horizon by a whole number of pixels (y-shearing), so walls stay vertical.
     *
     * @param fraction how far to move the horizon down, as a fraction of the frame's height: from -0.5, which looks
     *     down, to 0.5, which looks up
     * @return this camera
     * @throws IllegalArgumentException if the fraction is out of range
     * @since 0.2.0
     */
    public Camera pitch(double fraction) {
        pitch = Arguments.between(-MAX_PITCH, MAX_PITCH, fraction, "the pitch");
        return this;
    }

    /**
     * {@return how far the horizon is below the middle of the frame, as a fraction of the frame's height}
     *
     * @since 0.2.0
     */
    public double pitch() {
        return pitch;
    }

    /** {@return the position's x, in cells from the west edge of the map} */
    public double x() {
        return x;
    }

    /** {@return the position's y, in cells from the north edge of the map} */
    public double y() {
        return y;
    }

    /** {@return the direction in which the camera looks, in compass degrees, in [0, 360)} */
    public double heading() {
        return heading;
    }

    /**
     * Returns the focal length, which you need in order to draw objects of your own into a frame. At depth d, one cell
     * measures {@code focalLength / d} pixels.
     *
     * @param frame the frame to be drawn
     * @return the focal length, in pixels
     */
    public double focalLength(Frame frame) {
        return hasFixedFieldOfView ? focalLengthOverWidth * frame.width() : frame.height();
    }
}
