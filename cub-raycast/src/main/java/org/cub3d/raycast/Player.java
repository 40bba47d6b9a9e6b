package org.cub3d.raycast;

import org.cub3d.format.CellKind;
import org.cub3d.raycast.cast.Probe;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.Walker;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * Someone who walks in a {@link World}: a disc of radius 0.2 that slides along walls and solid sprites, is stopped by
 * any door that is not fully open, and picks up keys. Get one from {@link World#addPlayer}. Every method but the
 * getters changes the world.
 */
public final class Player {
    /** How many frames a swing of the weapon has. */
    public static final int SWING_FRAMES = 20;

    private static final double CELLS_PER_TICK = 3.0 / World.TICKS_PER_SECOND;
    private static final double DEGREES_PER_TICK = 150.0 / World.TICKS_PER_SECOND;
    private static final double REACH = 1.5;
    private static final double FASTEST_PACE = 4;

    /** The blade is at the middle of the view when this many ticks of the swing are left. */
    private static final int STRIKING_TICK = Walker.SWING_TICKS * 3 / 5;

    final Walker walker = new Walker();

    private final World world;
    private final Probe gaze = new Probe();

    Player(World world) {
        this.world = world;
        walker.start(world.scene().spawn());
    }

    /** {@return the position eastward, in cells} */
    public double x() {
        return walker.x;
    }

    /** {@return the position southward, in cells} */
    public double y() {
        return walker.y;
    }

    /** {@return compass degrees, in [0, 360)} */
    public double heading() {
        return walker.heading;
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
        walker.turning = clamp(turn, "turn") * DEGREES_PER_TICK;
        double scale = CELLS_PER_TICK / Math.max(1, Math.sqrt(ahead * ahead + right * right));
        walker.forward = ahead * scale;
        walker.strafe = right * scale;
    }

    /**
     * Changes the speed of walking, as for running. Turning stays as it is.
     *
     * @param factor from 0 to 4; it is 1 at first
     * @throws IllegalArgumentException if it is out of that range
     */
    public void pace(double factor) {
        walker.pace = Arguments.between(0, FASTEST_PACE, factor, "the pace");
    }

    /**
     * {@return the factor by which the walking speed is multiplied, which is 1 unless it has been changed}
     *
     * @since 0.3.0
     */
    public double pace() {
        return walker.pace;
    }

    /**
     * Turns at once, as for a mouse.
     *
     * @param degrees to the right; negative for the left
     */
    public void turn(double degrees) {
        walker.heading = Compass.normalize(walker.heading + Arguments.finite(degrees, "degrees"));
    }

    /**
     * Turns at once to look at a point.
     *
     * @param x in cells
     * @param y in cells
     */
    public void face(double x, double y) {
        walker.heading = Compass.headingOf(Arguments.finite(x, "x") - walker.x, Arguments.finite(y, "y") - walker.y);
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
        world.requireFree(x, y);
        walker.heading = Compass.normalize(Arguments.finite(heading, "heading"));
        world.state.bodies.place(walker, x, y);
    }

    /**
     * Finds the door that {@link #use} would act on: the first, open or shut, whose cell the player's gaze enters
     * within 1.5 cells. {@link World#cast} answers another question, since a ray passes an open door and can strike a
     * jamb.
     *
     * @return the door, or null if none is in reach
     */
    public @Nullable Door doorInReach() {
        Tiles tiles = world.state.tiles;
        if (!world.has(this)) {
            return null;
        }
        gaze.ray.start(tiles, x(), y(), Compass.east(heading()), Compass.south(heading()));
        int cell = gaze.ray.findDoor(tiles, REACH);
        return cell == Ray.MISS ? null : world.door(tiles.x(cell), tiles.y(cell));
    }

    /**
     * Opens or shuts the {@linkplain #doorInReach door in reach}, unless somebody is in the doorway or it is locked.
     *
     * @return whether a door was set moving
     */
    public boolean use() {
        Door door = doorInReach();
        if (door != null && door.isLockedFor(this)) {
            world.state.events.add(
                    Event.Type.DOOR_LOCKED,
                    walker,
                    null,
                    door.key(),
                    world.state.tiles.index(door.cellX(), door.cellY()));
            return false;
        }
        return door != null && door.toggle();
    }

    /**
     * Tells whether the player holds a key.
     *
     * @param key its character
     * @return whether it was picked up or given
     */
    public boolean hasKey(char key) {
        return key < walker.keys.length && walker.keys[key];
    }

    /**
     * Gives or takes a key.
     *
     * @param key a visible ASCII character
     * @param held whether the player is to hold it
     * @throws IllegalArgumentException if the character is not one
     */
    public void holdKey(char key, boolean held) {
        walker.keys[Arguments.key(key)] = held;
    }

    /** {@return the first exit that the player reached, or null if none yet} */
    public @Nullable CellKind exit() {
        return walker.exit == Kind.NONE ? null : world.state.tiles.kinds.of(walker.exit).line;
    }

    /**
     * Starts a swing of the weapon, which lasts half a second, unless one is under way. A fifth of a second in, it
     * meets the nearest solid or breakable sprite straight ahead within 1.5 cells, which is an {@link Event}.
     */
    public void swing() {
        if (walker.swingTicksLeft == 0) {
            walker.swingTicksLeft = Walker.SWING_TICKS;
        }
    }

    /** {@return the frame of the swing, less than {@link #SWING_FRAMES}; 0 at rest} */
    public int swingFrame() {
        return (Walker.SWING_TICKS - walker.swingTicksLeft) / Walker.TICKS_PER_SWING_FRAME % SWING_FRAMES;
    }

    void strikeIfDue() {
        if (walker.swingTicksLeft != STRIKING_TICK) {
            return;
        }
        WorldState state = world.state;
        gaze.cast(state, x(), y(), Compass.east(heading()), Compass.south(heading()), Probe.Targets.STRIKABLE);
        Thing struck = gaze.thing;
        if (struck != null && gaze.distance <= REACH) {
            state.events.add(
                    struck.isBreakable ? Event.Type.SPRITE_BROKEN : Event.Type.SPRITE_STRUCK,
                    walker,
                    struck,
                    struck.symbol,
                    state.tiles.cellAt(struck.x, struck.y));
            if (struck.isBreakable) {
                state.things.remove(struck);
            }
        }
    }

    private static double clamp(double value, String name) {
        return Math.max(-1, Math.min(1, Arguments.finite(value, name)));
    }
}
