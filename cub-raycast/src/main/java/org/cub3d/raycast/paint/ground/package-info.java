/**
 * The floor and the ceiling, which together are called the ground. {@code GroundPainter} decides which runs of pixels
 * to paint and with which textures, and {@code GroundRunPainter} paints each run.
 */
@NullMarked
package org.cub3d.raycast.paint.ground;

import org.jspecify.annotations.NullMarked;
