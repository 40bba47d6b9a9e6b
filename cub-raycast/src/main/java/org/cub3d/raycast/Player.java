package org.cub3d.raycast;

import java.util.Objects;
import org.cub3d.format.CellKind;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.cast.Reach;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.PlayerState;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * A player in a {@link World}. Get one from {@link World#addPlayer}. A player is a disc of radius 0.2 that slides along
 * walls and solid sprites, cannot pass a door until it is fully open, climbs low steps, and picks up keys.
 *
 * <p>Every method other than the getters changes the world, which matters if several threads share it.
 *
 * @since 0.1.0
 */
public final class Player {
    /** The number of animation frames in a swing of the weapon. */
    public static final int SWING_FRAMES = 20;

    private final World world;
    final PlayerState state;
    private final Reach reach;

    Player(World world, PlayerState state) {
        this.world = world;
        this.state = state;
        this.reach = new Reach(world.state);
    }

    /** {@return the position's x, in cells from the west edge of the map} */
    public double x() {
        return state.x();
    }

    /** {@return the position's y, in cells from the north edge of the map} */
    public double y() {
        return state.y();
    }

    /** {@return the direction in which the player faces, in compass degrees, in [0, 360)} */
    public double heading() {
        return state.heading();
    }

    /**
     * {@return the height of the player's feet, which is that of the floor unless they are falling}
     *
     * @since 0.4.0
     */
    public double level() {
        return world.state.footing.feetOf(state);
    }

    /**
     * {@return the height of the player's eye, which eases after each step to half a cell above their feet}
     *
     * @since 0.4.0
     */
    public double eyeHeight() {
        return world.state.footing.eyeOf(state);
    }

    /**
     * Sets how the player moves in every tick from now on. Each value is clamped to [-1, 1]. At full speed a player
     * walks 3 cells a second in any direction, and turns 150 degrees a second.
     *
     * @param forward 1 to walk forward, or -1 to walk backward
     * @param strafe 1 to step to the right, or -1 to the left
     * @param turn 1 to turn to the right, or -1 to the left
     * @return this player
     */
    public Player steer(double forward, double strafe, double turn) {
        state.steer(clamp(forward, "forward"), clamp(strafe, "strafe"), clamp(turn, "turn"));
        return this;
    }

    private static double clamp(double value, String name) {
        return Math.max(-1, Math.min(1, Arguments.finite(value, name)));
    }

    /**
     * Multiplies the walking speed by a factor, for example to run. It does not affect turning.
     *
     * @param factor from 0 to 4; the default is 1
     * @return this player
     * @throws IllegalArgumentException if the factor is out of range
     * @since 0.2.0
     */
    public Player pace(double factor) {
        state.setPace(Arguments.between(0, PlayerState.MAX_PACE, factor, "the pace"));
        return this;
    }

    /**
     * {@return the factor by which the walking speed is multiplied, which is 1 unless it has been changed}
     *
     * @since 0.3.0
     */
    public double pace() {
        return state.pace();
    }

    /**
     * Turns the player at once, for example to follow the mouse.
     *
     * @param degrees the angle: positive to the right, and negative to the left
     * @return this player
     */
    public Player turn(double degrees) {
        state.setHeading(heading() + Arguments.finite(degrees, "degrees"));
        return this;
    }

    /**
     * Turns the player at once to look at a point.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @return this player
     * @since 0.2.0
     */
    public Player face(double x, double y) {
        state.setHeading(Compass.headingOf(Arguments.finite(x, "x") - x(), Arguments.finite(y, "y") - y()));
        return this;
    }

    /**
     * Puts the player at a point, at once. If the point is too close to a wall, the player is pushed just clear of it.
     *
     * @param x the point's x, in cells
     * @param y the point's y, in cells
     * @param heading the direction to face, in compass degrees
     * @return this player
     * @throws IllegalArgumentException if the point is not in a {@linkplain World#isFree free} cell
     */
    public Player place(double x, double y, double heading) {
        world.requireFree(x, y);
        state.setHeading(Arguments.finite(heading, "heading"));
        state.place(x, y);
        return this;
    }

    /**
     * Finds the door that {@link #use} would act on. That is the first door, open or closed, whose cell the player's
     * line of sight enters within 1.5 cells, with no ledge on the way. {@link World#cast} cannot answer this, because
     * its ray passes through an open door, and may hit the side of the doorway instead.
     *
     * @return the door, or null if none is in reach
     * @since 0.2.0
     */
    public @Nullable Door doorInReach() {
        if (!world.contains(this)) {
            return null;
        }
        Tiles tiles = world.state.tiles;
        int cell = reach.doorAhead(state);
        return cell == Ray.MISS ? null : world.door(tiles.x(cell), tiles.y(cell));
    }

    /**
     * Finds the switch that {@link #use} would act on. It must be within 1.5 cells, with nothing in the way.
     *
     * @return its kind, or null if there is none, or a {@linkplain #doorInReach door} is in reach
     * @since 0.4.0
     */
    public @Nullable CellKind switchInReach() {
        int cell = wallInReach();
        Kind wall = cell == Ray.MISS ? Kind.NOTHING : world.state.tiles.kind(cell);
        return wall.opens == Kind.NONE ? null : wall.legendEntry;
    }

    private int wallInReach() {
        return world.contains(this) && doorInReach() == null ? reach.wallAhead(state) : Ray.MISS;
    }

    /**
     * Opens or closes the {@linkplain #doorInReach door in reach}, unless it is {@linkplain Door#isLockedFor locked}, a
     * switch opens it, or somebody is in the doorway. With no door, it uses the wall ahead, which is an {@link Event}.
     *
     * @return true if a door started to move or changed direction, or a switch was used
     */
    public boolean use() {
        Door door = doorInReach();
        return door == null ? useWall() : useDoor(door);
    }

    private boolean useWall() {
        int cell = wallInReach();
        if (cell == Ray.MISS) {
            return false;
        }
        boolean isSwitch = world.state.tiles.kind(cell).opens != Kind.NONE;
        world.state.useWall(state, cell);
        return isSwitch;
    }

    private boolean useDoor(Door door) {
        if (door.isLockedFor(this)) {
            int cell = world.state.tiles.index(door.cellX(), door.cellY());
            char symbol = door.isOpenedBySwitch() ? world.state.tiles.kind(cell).symbol : door.key();
            world.state.events.add(Event.Type.DOOR_LOCKED, state, null, symbol, cell);
            return false;
        }
        return !door.isOpenedBySwitch() && door.toggle();
    }

    /**
     * Checks whether the player holds a key.
     *
     * @param key the key's character
     * @return true if the player has picked it up, or been {@linkplain #holdKey given} it
     * @since 0.2.0
     */
    public boolean hasKey(char key) {
        return state.hasKey(key);
    }

    /**
     * Gives the player a key, or takes one away.
     *
     * @param key the key's character
     * @param held true to give the key, or false to take it away
     * @return this player
     * @throws IllegalArgumentException if the character is not a visible ASCII character
     * @since 0.2.0
     */
    public Player holdKey(char key, boolean held) {
        state.setHasKey(Arguments.key(key), held);
        return this;
    }

    /**
     * {@return the first exit that the player reached in this level, or null if they have not reached one}
     *
     * @since 0.2.0
     */
    public @Nullable CellKind exit() {
        return state.exit() == Kind.NONE ? null : world.state.tiles.kinds.of(state.exit()).legendEntry;
    }

    /**
     * Starts a swing of the weapon, unless one is under way. A swing lasts half a second. After a fifth of a second it
     * hits the nearest solid or breakable sprite that is straight ahead and within 1.5 cells, and the world reports
     * that as an {@link Event}. It does not reach through bars or a door.
     */
    public void swing() {
        state.startSwing();
    }

    /**
     * Presses or releases the weapon's key. A press starts a swing, at once or when the one that is under way ends.
     * More follow until the release.
     *
     * @param keeps true to press the key, or false to release it
     * @return this player
     * @since 0.4.0
     */
    public Player keepSwinging(boolean keeps) {
        state.setKeepsSwinging(keeps);
        return this;
    }

    /** {@return the current animation frame of the swing, which is less than {@link #SWING_FRAMES}, and 0 at rest} */
    public int swingFrame() {
        return state.swingFrame();
    }

    /**
     * Makes the player visible to other cameras, as a sprite that always has the player's position and heading. It is
     * neither solid nor breakable, unless you make it so. A {@linkplain World#reset reset} gives the player a new
     * sprite of the same kind, and so does {@link World#load} if the new scene has that kind. To make the player
     * invisible again, {@linkplain World#removeSprite remove} the sprite.
     *
     * @param symbol {@code 2}, or the character of a sprite in the legend
     * @return the sprite, which replaces any that the player had
     * @throws IllegalArgumentException if the character does not stand for a sprite, or stands for a key or an exit
     * @throws IllegalStateException if the player has been removed
     * @since 0.3.0
     */
    public Sprite appearAs(char symbol) {
        Kind kind = world.kindOf(symbol);
        if (!kind.isPlainSprite()) {
            throw new IllegalArgumentException(Arguments.quote(symbol) + " is not the character of a plain sprite");
        }
        if (!world.contains(this)) {
            throw new IllegalStateException("the player is no longer in its world");
        }
        state.appearAs(kind);
        return Objects.requireNonNull(sprite());
    }

    /**
     * {@return the sprite as which the player {@linkplain #appearAs appears}, or null if there is none}
     *
     * @since 0.3.0
     */
    public @Nullable Sprite sprite() {
        SpriteState avatar = state.avatar();
        return avatar == null ? null : world.sprite(avatar.id());
    }

    /** Hits the sprite ahead, if this is the tick of the swing in which the weapon strikes. */
    void strikeIfDue() {
        SpriteState target = state.isStriking() ? reach.targetAhead(state) : null;
        if (target != null) {
            world.sprite(target.id()).strike(this);
        }
    }
}
