/** All that a world is, and how it changes. Not API. Start at {@link org.cub3d.raycast.world.WorldState}. */
@NullMarked
package org.cub3d.raycast.world;

import org.jspecify.annotations.NullMarked;
