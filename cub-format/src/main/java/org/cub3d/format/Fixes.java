package org.cub3d.format;

/** Which fixes {@link CubReader#fix} applies. */
public enum Fixes {
    /** Only those that keep the one meaning that the text can have. */
    SAFE,
    /** Those that guess, too. */
    ALL
}
