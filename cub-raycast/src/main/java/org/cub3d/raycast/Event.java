package org.cub3d.raycast;

import org.cub3d.raycast.world.EventQueue;
import org.jspecify.annotations.Nullable;

/** Something that happened in a world. Make one, and pass it to {@link World#poll} again and again. */
public final class Event {
    /** What happened. Later versions may add types. */
    public enum Type {
        /** A player picked a key up, and its sprite is gone. */
        KEY_TAKEN,
        /** A player stepped into an exit, for the first time since the start. */
        EXIT_REACHED,
        /** A swing met a solid sprite that does not break. */
        SPRITE_STRUCK,
        /** A swing met a breakable sprite, which is gone. */
        SPRITE_BROKEN,
        /** A player tried a door without its key. The symbol is the key's. */
        DOOR_LOCKED,
        /** A door has become fully open. */
        DOOR_OPENED,
        /** A door has become fully shut. */
        DOOR_SHUT
    }

    private Type type = Type.DOOR_SHUT;
    private @Nullable Player player;
    private @Nullable Sprite sprite;
    private char symbol = ' ';
    private int cellX;
    private int cellY;

    /** Makes an event, which means nothing until one has been polled into it. */
    public Event() {}

    void read(World world, EventQueue queue) {
        type = queue.type();
        player = queue.player() == EventQueue.NOBODY ? null : world.player(queue.player());
        sprite = queue.thing() == EventQueue.NOBODY ? null : world.sprite(queue.thing());
        symbol = queue.symbol();
        cellX = world.state.tiles.x(queue.cell());
        cellY = world.state.tiles.y(queue.cell());
    }

    /** {@return what happened} */
    public Type type() {
        return type;
    }

    /** {@return who did it; null for a door that came to rest} */
    public @Nullable Player player() {
        return player;
    }

    /** {@return the sprite that it happened to; null for a door} */
    public @Nullable Sprite sprite() {
        return sprite;
    }

    /** {@return the character of that sprite or door} */
    public char symbol() {
        return symbol;
    }

    /** {@return the column where it happened} */
    public int cellX() {
        return cellX;
    }

    /** {@return the row where it happened} */
    public int cellY() {
        return cellY;
    }
}
