/**
 * Levels with heights, whose cells are boxes. {@code PieceFinder} cuts each column into the pieces that it shows, and
 * {@code PatchPainter} joins the pieces of each surface across the columns, and paints them.
 */
@NullMarked
package org.cub3d.raycast.paint.box;

import org.jspecify.annotations.NullMarked;
