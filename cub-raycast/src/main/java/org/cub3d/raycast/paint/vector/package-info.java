/**
 * The inner loops on the incubating Vector API. Start at {@link org.cub3d.raycast.paint.vector.VectorLoops}. This
 * package is compiled separately and loaded by name, so that the rest of the engine does not need that API.
 */
@NullMarked
package org.cub3d.raycast.paint.vector;

import org.jspecify.annotations.NullMarked;
