/**
 * The state of a world, and the rules by which it changes: the map, doors, sprites, players, collisions and events.
 * This package is not public API. Start reading at {@link org.cub3d.raycast.world.WorldState}.
 *
 * <p>An {@code int cell} is the index of a cell in the map, {@code y * width + x}. Lists are walked by index, because
 * an iterator would be allocated.
 */
@NullMarked
package org.cub3d.raycast.world;

import org.jspecify.annotations.NullMarked;
