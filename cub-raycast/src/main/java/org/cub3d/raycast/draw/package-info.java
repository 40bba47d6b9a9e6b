/** Turns a view into pixels. Not API. To follow a frame, start at {@link org.cub3d.raycast.draw.Band}. */
@NullMarked
package org.cub3d.raycast.draw;

import org.jspecify.annotations.NullMarked;
