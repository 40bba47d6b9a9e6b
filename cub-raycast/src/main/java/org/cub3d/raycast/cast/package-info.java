/**
 * Ray casting: following one ray through a world to the wall, door or sprite that it hits. This package is not public
 * API. Start reading at {@link org.cub3d.raycast.cast.Ray}.
 */
@NullMarked
package org.cub3d.raycast.cast;

import org.jspecify.annotations.NullMarked;
