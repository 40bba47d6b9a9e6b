package org.cub3d.raycast;

import org.cub3d.raycast.world.EventQueue;
import org.jspecify.annotations.Nullable;

/**
 * Something that happened in a world. Create one, and reuse it for every call of {@link World#poll}, which fills it in.
 *
 * @since 0.2.0
 */
public final class Event {
    /**
     * The type of an event. Later versions may add more.
     *
     * @since 0.2.0
     */
    public enum Type {
        /** A player picked up a key, and its sprite was removed. */
        KEY_TAKEN,
        /** A player stepped into an exit, for the first time since the level started. */
        EXIT_REACHED,
        /** A player's weapon hit a sprite, which did not break. */
        SPRITE_STRUCK,
        /** A player's weapon broke a sprite, and the sprite was removed. */
        SPRITE_BROKEN,
        /**
         * A player tried to open a door without its key. The event's symbol is the character of that key, or the door's
         * own if a switch opens it.
         */
        DOOR_LOCKED,
        /** A door finished opening. */
        DOOR_OPENED,
        /** A door finished closing. */
        DOOR_SHUT,

        /**
         * A sprite that {@linkplain Sprite#chase chases} players touched one. It is reported once, until they part. The
         * engine does nothing else about it.
         *
         * @since 0.3.0
         */
        PLAYER_CAUGHT,
        /**
         * A player {@linkplain Player#use used} a wall, whether or not it is a switch. The symbol is the one that it
         * had.
         *
         * @since 0.4.0
         */
        WALL_USED,
        /**
         * A player walked into a cell whose floor is a kind of the legend, or was moved there by a teleporter. The
         * symbol is the floor's.
         *
         * @since 0.4.0
         */
        FLOOR_ENTERED
    }

    private Type type = Type.DOOR_SHUT;
    private @Nullable Player player;
    private @Nullable Sprite sprite;
    private char symbol = ' ';
    private int cellX;
    private int cellY;

    /** Creates an event. Its values mean nothing until {@link World#poll} has filled it in. */
    public Event() {}

    /** Copies the oldest event of a queue. */
    void copyOldest(World world, EventQueue queue) {
        type = queue.type();
        player = queue.playerNumber() == EventQueue.NONE ? null : world.player(queue.playerNumber());
        sprite = queue.spriteId() == EventQueue.NONE ? null : world.sprite(queue.spriteId());
        symbol = queue.symbol();
        cellX = world.state.tiles.x(queue.cell());
        cellY = world.state.tiles.y(queue.cell());
    }

    /** {@return what happened} */
    public Type type() {
        return type;
    }

    /**
     * {@return the player who caused it or was caught, or null if a door finished moving or that player has been
     * removed}
     */
    public @Nullable Player player() {
        return player;
    }

    /** {@return the sprite that it happened to, or null if it happened to a door, a wall or a floor} */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /**
     * {@return the character of the sprite, the door, the wall or the floor, or of the missing key for
     * {@link Type#DOOR_LOCKED}}
     */
    public char symbol() {
        return symbol;
    }

    /** {@return the column of the cell where it happened} */
    public int cellX() {
        return cellX;
    }

    /** {@return the row of the cell where it happened} */
    public int cellY() {
        return cellY;
    }
}
