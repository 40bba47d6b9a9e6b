/**
 * Decides what a picture of a test room shows. Everything here is a pure function, and needs no display.
 *
 * <p>{@code Silhouette} measures the height of the wall in each column, and {@code ViewFitter} finds the viewpoint from
 * which the room would have that silhouette. The judges then know what each part of the picture should show.
 */
@NullMarked
package org.cub3d.tools.playtest.judge;

import org.jspecify.annotations.NullMarked;
