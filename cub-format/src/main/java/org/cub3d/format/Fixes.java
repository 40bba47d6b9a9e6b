package org.cub3d.format;

/**
 * Chooses which fixes a {@link CubReader} applies.
 *
 * @since 0.2.0
 */
public enum Fixes {
    /** Applies only the {@linkplain Fix#safe safe} fixes, which cannot change what the file means. */
    SAFE,
    /** Also applies the fixes that guess what the author meant. */
    ALL
}
