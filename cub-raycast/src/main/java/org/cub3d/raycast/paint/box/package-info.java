/**
 * Levels with heights, whose cells are boxes. {@code PieceFinder} cuts each column into the pieces that it shows,
 * {@code Pieces} joins those of each surface across the columns, and {@code PatchPainter} paints them.
 */
@NullMarked
package org.cub3d.raycast.paint.box;

import org.jspecify.annotations.NullMarked;
