package org.cub3d.raycast;

import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.WorldState;

/**
 * A door in a {@link World}. Get one from {@link World#door} or {@link Player#doorInReach}. The object refers to the
 * same door until its cell is {@linkplain World#setCell changed} or another scene is loaded. After that, ask the world
 * for the door again.
 *
 * @since 0.2.0
 */
public final class Door {
    /** What {@link #key} returns for a door that needs no key. */
    public static final char NO_KEY = Kind.NONE;

    private static final double MAX_SECONDS = 3600;

    private final WorldState world;
    private final DoorState state;

    Door(WorldState world, DoorState state) {
        this.world = world;
        this.state = state;
    }

    /** {@return the column of the door's cell} */
    public int cellX() {
        return world.tiles.x(requirePresent().cell());
    }

    /** {@return the row of the door's cell} */
    public int cellY() {
        return world.tiles.y(requirePresent().cell());
    }

    /** {@return how far open the door is, from 0 (closed) to 1 (open)} */
    public double opening() {
        return requirePresent().opening();
    }

    /** {@return true if the door is open or opening, so that {@link #toggle} would close it} */
    public boolean isOpening() {
        return requirePresent().isOpening();
    }

    /** {@return true if this is a secret door that has never been opened} */
    public boolean isHidden() {
        return requirePresent().isHidden();
    }

    /** {@return the character of the key that a player needs to open the door, or {@link #NO_KEY}} */
    public char key() {
        return requirePresent().key();
    }

    /**
     * Checks whether a player would find this door locked. That is so when the door is closed or closing, and needs a
     * switch, or a key that the player does not hold. Closing a door never needs a key.
     *
     * @param player the player who would use the door
     * @return true if {@link Player#use} would report {@link Event.Type#DOOR_LOCKED} for this door
     * @since 0.3.0
     */
    public boolean isLockedFor(Player player) {
        return !isOpening() && (isOpenedBySwitch() || (key() != NO_KEY && !player.hasKey(key())));
    }

    /**
     * {@return true if a kind of wall opens this kind of door, so that no player can open or close it by hand}
     *
     * @since 0.4.0
     */
    public boolean isOpenedBySwitch() {
        return world.tiles.kind(requirePresent().cell()).isOpenedBySwitch;
    }

    /**
     * Starts the door opening or closing, or reverses it if it is moving. This works even if the door is locked.
     *
     * @return true, unless a player or a sprite is in the doorway, in which case the door stays open
     */
    public boolean toggle() {
        return world.doors.toggle(requirePresent());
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
        world.doors.openNow(requirePresent());
        return this;
    }

    /**
     * Sets which key a player needs to open the door.
     *
     * @param key a visible ASCII character, or {@link #NO_KEY} to unlock the door
     * @return this door
     * @throws IllegalArgumentException if the character is neither of those
     */
    public Door lock(char key) {
        world.doors.setKey(requirePresent(), key == NO_KEY ? key : Arguments.key(key));
        return this;
    }

    /**
     * Sets how long the door takes to open or to close. It always takes at least one tick.
     *
     * @param seconds the time, from 0 to 3600
     * @return this door
     * @throws IllegalArgumentException if the time is out of range
     */
    public Door travelTime(double seconds) {
        world.doors.setTravelTicks(requirePresent(), Math.max(1, toTicks(seconds)));
        return this;
    }

    /**
     * {@return how long the door takes to open or to close, in seconds, rounded up to whole ticks}
     *
     * @since 0.3.0
     */
    public double travelTime() {
        return toSeconds(requirePresent().travelTicks());
    }

    /**
     * Makes the door close by itself, once it has stood open for a time with nobody in the doorway.
     *
     * @param seconds the time to wait, up to 3600, or 0 to stay open
     * @return this door
     * @throws IllegalArgumentException if the time is out of range
     */
    public Door shutAfter(double seconds) {
        world.doors.setAutoCloseTicks(requirePresent(), toTicks(seconds));
        return this;
    }

    /**
     * {@return how long the door waits before it closes by itself, in seconds, or 0 if it stays open}
     *
     * @since 0.3.0
     */
    public double shutAfter() {
        return toSeconds(requirePresent().autoCloseTicks());
    }

    private static int toTicks(double seconds) {
        return (int) Math.ceil(Arguments.between(0, MAX_SECONDS, seconds, "seconds") * World.TICKS_PER_SECOND);
    }

    /** The division can round up, and {@link #toTicks} would then add a tick if the caller set the same time again. */
    private static double toSeconds(int ticks) {
        double seconds = (double) ticks / World.TICKS_PER_SECOND;
        return toTicks(seconds) == ticks ? seconds : Math.nextDown(seconds);
    }

    private DoorState requirePresent() {
        if (!state.isPresent()) {
            throw new IllegalStateException("this door is no longer in its world");
        }
        return state;
    }
}
