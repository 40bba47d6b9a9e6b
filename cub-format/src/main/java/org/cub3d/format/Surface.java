package org.cub3d.format;

/**
 * A part of a scene whose texture is set by a line of the header.
 *
 * @since 0.1.0
 */
public enum Surface {
    /** The wall that is seen when looking north, set by {@code NO}. */
    NORTH,
    /** The wall that is seen when looking south, set by {@code SO}. */
    SOUTH,
    /** The wall that is seen when looking west, set by {@code WE}. */
    WEST,
    /** The wall that is seen when looking east, set by {@code EA}. */
    EAST,
    /** The floor, set by {@code F}. */
    FLOOR,
    /** The ceiling, set by {@code C}. */
    CEILING,
    /** The doors that are written {@code D} in the map, set by {@code DO}. */
    DOOR,
    /** The sprites that are written {@code 2} in the map, set by {@code S}. */
    SPRITE
}
