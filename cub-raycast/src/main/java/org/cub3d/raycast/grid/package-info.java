/** The map as the engine holds it, and what moves through it: rays, bodies and doors. Not API. */
@NullMarked
package org.cub3d.raycast.grid;

import org.jspecify.annotations.NullMarked;
