package org.cub3d.raycast;

import org.cub3d.raycast.world.CellIndex;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.WorldState;

/**
 * A door of a {@link World}. Get one from {@link World#door} or {@link Player#doorInReach}. It stands for that door
 * until its cell is set or another scene is loaded; after that, ask again.
 */
public final class Door {
    /** What {@link #key} gives for a door that needs none. */
    public static final char NO_KEY = Kind.NONE;

    private static final double LONGEST_SECONDS = 3600;

    private final WorldState world;
    private final DoorState state;

    Door(WorldState world, DoorState state) {
        this.world = world;
        this.state = state;
    }

    /** {@return its column} */
    public int cellX() {
        return world.tiles.x(present().cell);
    }

    /** {@return its row} */
    public int cellY() {
        return world.tiles.y(present().cell);
    }

    /** {@return how far it has slid, from 0, shut, to 1, open} */
    public double opening() {
        return present().opening();
    }

    /** {@return whether it is open or on its way there, so that {@link #toggle} would shut it} */
    public boolean isOpening() {
        return present().isOpening;
    }

    /** {@return whether it is a secret door that has never been opened} */
    public boolean isHidden() {
        return present().isHidden;
    }

    /** {@return the character of the key that a player needs to open it, or {@link #NO_KEY}} */
    public char key() {
        return present().lock;
    }

    /**
     * Checks whether a player would find this door locked. That is so when the door is closed or closing, and needs a
     * key that the player does not hold. Closing a door never needs a key.
     *
     * @param player the player who would use the door
     * @return true if {@link Player#use} would report {@link Event.Type#DOOR_LOCKED} for this door
     * @since 0.3.0
     */
    public boolean isLockedFor(Player player) {
        return !isOpening() && key() != NO_KEY && !player.hasKey(key());
    }

    /**
     * Opens the door fully and at once, even if it is locked. No tick runs, and its lock and travel time stay as they
     * are. The result is the same as if it had just slid open: the world reports {@link Event.Type#DOOR_OPENED}, a
     * secret door is revealed, and an automatic door starts its wait. A door that is already fully open is left alone.
     *
     * @return this door
     * @since 0.3.0
     */
    public Door openNow() {
        world.doors.openNow(present());
        return this;
    }

    /**
     * Starts it opening or shutting, or reverses it, whatever its lock.
     *
     * @return false if a player or a sprite is in the doorway, so that it stays open
     */
    public boolean toggle() {
        return world.doors.toggle(present());
    }

    /**
     * Changes its lock.
     *
     * @param key a visible ASCII character, or {@link #NO_KEY} to unlock it
     * @return this door
     * @throws IllegalArgumentException if the character is neither
     */
    public Door lock(char key) {
        world.doors.lock(present(), key == NO_KEY ? key : Arguments.key(key));
        return this;
    }

    /**
     * Changes its speed.
     *
     * @param seconds how long it takes to open, from 0 to 3600; it takes one tick at least
     * @return this door
     * @throws IllegalArgumentException if the time is out of range
     */
    public Door travelTime(double seconds) {
        world.doors.setTravel(present(), Math.max(1, ticksIn(seconds)));
        return this;
    }

    /**
     * {@return how long the door takes to open, in seconds, rounded up to whole ticks}
     *
     * @since 0.3.0
     */
    public double travelTime() {
        return (double) present().fullTravel / World.TICKS_PER_SECOND;
    }

    /**
     * {@return how long the door waits before it closes by itself, in seconds, or 0 if it stays open}
     *
     * @since 0.3.0
     */
    public double shutAfter() {
        return (double) present().patience / World.TICKS_PER_SECOND;
    }

    /**
     * Makes it shut itself.
     *
     * @param seconds how long it waits, open and with nobody in it, up to 3600; 0 to stay open
     * @return this door
     * @throws IllegalArgumentException if the time is out of range
     */
    public Door shutAfter(double seconds) {
        world.doors.setPatience(present(), ticksIn(seconds));
        return this;
    }

    private static int ticksIn(double seconds) {
        return (int) Math.ceil(Arguments.between(0, LONGEST_SECONDS, seconds, "seconds") * World.TICKS_PER_SECOND);
    }

    private DoorState present() {
        if (state.cell == CellIndex.NONE) {
            throw new IllegalStateException("this door is no longer in its world");
        }
        return state;
    }
}
