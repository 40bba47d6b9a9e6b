/** A map's cells, and the geometry that knows nothing of text. Not API. */
@NullMarked
package org.cub3d.format.grid;

import org.jspecify.annotations.NullMarked;
