/** Rays through a world. Not API. Start at {@link org.cub3d.raycast.cast.Ray}. */
@NullMarked
package org.cub3d.raycast.cast;

import org.jspecify.annotations.NullMarked;
