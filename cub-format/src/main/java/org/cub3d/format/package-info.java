/**
 * Reads, validates and writes {@code .cub} scenes. Start at {@link org.cub3d.format.Cub}.
 *
 * <p>In a scene, x counts columns eastward and y counts rows southward, both from 0. In a diagnostic, lines and
 * columns are the file's, and count from 1. Colours are {@code 0xRRGGBB}, and texels {@code 0xAARRGGBB}.
 *
 * <p>Every type is immutable and thread-safe, except {@link org.cub3d.format.SceneBuilder}. Nothing takes or returns
 * null unless it says so.
 */
@NullMarked
package org.cub3d.format;

import org.jspecify.annotations.NullMarked;
