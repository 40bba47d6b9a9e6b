/** The cells of a map, and the geometry that is computed from them. This package is not API. */
@NullMarked
package org.cub3d.format.grid;

import org.jspecify.annotations.NullMarked;
