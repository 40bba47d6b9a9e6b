/**
 * Walls and doors. {@code FaceFinder} casts the rays, {@code WallProjector} works out where each wall is on the screen,
 * and {@code FarWallPainter} and {@code NearWallPainter} write the pixels.
 */
@NullMarked
package org.cub3d.raycast.paint.wall;

import org.jspecify.annotations.NullMarked;
