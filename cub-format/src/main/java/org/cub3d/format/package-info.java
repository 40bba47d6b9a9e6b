/**
 * Reads, validates, fixes and writes {@code .cub} scenes. Start at {@link org.cub3d.format.Cub}.
 *
 * <p>In a scene, x is the column and grows to the east, and y is the row and grows to the south. Both start at 0. In a
 * diagnostic, lines and columns are those of the file, and start at 1. Colours are {@code 0xRRGGBB}, and texels (the
 * pixels of a texture) are {@code 0xAARRGGBB}.
 *
 * <p>Scenes, textures, results, readers and the other values in this package are immutable and thread-safe.
 * {@link org.cub3d.format.SceneBuilder} and {@link org.cub3d.format.LevelWatcher} are mutable, and only one thread may
 * use one at a time. No method accepts or returns null unless its documentation says so.
 *
 * @since 0.1.0
 */
@NullMarked
package org.cub3d.format;

import org.jspecify.annotations.NullMarked;
