/**
 * The inner loops of the renderer, and its arithmetic on colours. Start reading at {@link
 * org.cub3d.raycast.paint.pixel.PixelLoops}.
 */
@NullMarked
package org.cub3d.raycast.paint.pixel;

import org.jspecify.annotations.NullMarked;
