/**
 * Computes the light at the corners of cells, caches it, and interpolates it. Start reading at {@code CornerLight}.
 */
@NullMarked
package org.cub3d.raycast.paint.light;

import org.jspecify.annotations.NullMarked;
