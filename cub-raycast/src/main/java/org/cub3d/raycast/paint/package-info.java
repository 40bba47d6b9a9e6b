/** Turns a view into pixels. Not API. To follow a frame, start at {@link org.cub3d.raycast.paint.Band}. */
@NullMarked
package org.cub3d.raycast.paint;

import org.jspecify.annotations.NullMarked;
