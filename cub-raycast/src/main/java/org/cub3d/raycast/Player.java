package org.cub3d.raycast;

import org.cub3d.format.Spawn;
import org.cub3d.raycast.grid.Body;
import org.cub3d.raycast.grid.Compass;
import org.cub3d.raycast.grid.Ray;
import org.cub3d.raycast.grid.Tiles;

/**
 * Someone who walks in a {@link World}: a disc of radius 0.2 that slides along walls, is stopped by any door that is not
 * fully open, and passes through sprites. Get one from {@link World#addPlayer}. Every method but the getters changes
 * the world.
 */
public final class Player {
    /** How many frames a swing of the weapon has. */
    public static final int SWING_FRAMES = 20;

    private static final double CELLS_PER_TICK = 3.0 / World.TICKS_PER_SECOND;
    private static final double DEGREES_PER_TICK = 150.0 / World.TICKS_PER_SECOND;
    private static final double REACH = 1.5;
    private static final int TICKS_PER_SWING_FRAME = 3;
    private static final int SWING_TICKS = SWING_FRAMES * TICKS_PER_SWING_FRAME;

    private final World world;
    private final Body body;
    private final Ray gaze = new Ray();
    private double heading;
    private double forward;
    private double strafe;
    private double turning;
    private int swingTicksLeft;

    Player(World world) {
        Spawn spawn = world.scene().spawn();
        this.world = world;
        this.body = new Body(world.tiles());
        this.heading = spawn.facing().heading();
        body.moveTo(spawn.x() + 0.5, spawn.y() + 0.5);
    }

    /** {@return the position eastward, in cells} */
    public double x() {
        return body.x();
    }

    /** {@return the position southward, in cells} */
    public double y() {
        return body.y();
    }

    /** {@return compass degrees, in [0, 360)} */
    public double heading() {
        return heading;
    }

    /**
     * Sets how the player moves in every tick from now on. Each value is clamped to [-1, 1]. Full speed is 3 cells a
     * second, diagonally too, and 150 degrees a second.
     *
     * @param forward 1 ahead, -1 back
     * @param strafe 1 to the right, -1 to the left
     * @param turn 1 to the right, -1 to the left
     */
    public void steer(double forward, double strafe, double turn) {
        double ahead = clamp(forward, "forward");
        double right = clamp(strafe, "strafe");
        this.turning = clamp(turn, "turn") * DEGREES_PER_TICK;
        double scale = CELLS_PER_TICK / Math.max(1, Math.sqrt(ahead * ahead + right * right));
        this.forward = ahead * scale;
        this.strafe = right * scale;
    }

    /**
     * Turns at once, as for a mouse.
     *
     * @param degrees to the right; negative for the left
     */
    public void turn(double degrees) {
        heading = Compass.normalize(heading + Arguments.finite(degrees, "degrees"));
    }

    /**
     * Moves the player at once. A point too near a wall is moved just clear of it.
     *
     * @param x in cells
     * @param y in cells
     * @param heading compass degrees
     * @throws IllegalArgumentException if the point is not on floor or in a fully open doorway
     */
    public void place(double x, double y, double heading) {
        int cell = world.tiles().cellAt(x, y);
        if (cell < 0 || world.tiles().blocks(cell)) {
            throw Arguments.notInTheOpen(x, y);
        }
        this.heading = Compass.normalize(Arguments.finite(heading, "heading"));
        body.moveTo(x, y);
    }

    /**
     * Opens or shuts the door straight ahead, if its cell is within 1.5 cells and nobody is in the doorway.
     *
     * @return whether a door was set moving
     */
    public boolean use() {
        Tiles tiles = world.tiles();
        gaze.start(tiles, x(), y(), Compass.east(heading), Compass.south(heading));
        int door = gaze.findDoor(tiles, REACH);
        return door >= 0 && world.has(this) && world.toggleDoor(door);
    }

    /** Starts a swing of the weapon, which lasts half a second, unless one is under way. */
    public void swing() {
        if (swingTicksLeft == 0) {
            swingTicksLeft = SWING_TICKS;
        }
    }

    /** {@return the frame of the swing, less than {@link #SWING_FRAMES}; 0 at rest} */
    public int swingFrame() {
        return (SWING_TICKS - swingTicksLeft) / TICKS_PER_SWING_FRAME % SWING_FRAMES;
    }

    void tick() {
        swingTicksLeft = Math.max(0, swingTicksLeft - 1);
        turn(turning);
        if (forward != 0 || strafe != 0) {
            double east = Compass.east(heading);
            double south = Compass.south(heading);
            body.moveTo(x() + forward * east - strafe * south, y() + forward * south + strafe * east);
        }
    }

    boolean overlaps(int cell) {
        return body.overlaps(cell);
    }

    private static double clamp(double value, String name) {
        return Math.max(-1, Math.min(1, Arguments.finite(value, name)));
    }
}
