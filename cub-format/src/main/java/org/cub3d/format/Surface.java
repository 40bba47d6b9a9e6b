package org.cub3d.format;

/** Something that can carry a texture. */
public enum Surface {
    /** {@code NO}: the wall seen when looking north. */
    NORTH,
    /** {@code SO}: the wall seen when looking south. */
    SOUTH,
    /** {@code WE}: the wall seen when looking west. */
    WEST,
    /** {@code EA}: the wall seen when looking east. */
    EAST,
    /** {@code F}. */
    FLOOR,
    /** {@code C}. */
    CEILING,
    /** {@code DO}. */
    DOOR,
    /** {@code S}. */
    SPRITE
}
