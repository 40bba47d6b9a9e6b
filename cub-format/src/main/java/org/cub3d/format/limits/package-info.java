/** The size limits of a map, and the handling of input that does not fit in memory. This package is not API. */
@NullMarked
package org.cub3d.format.limits;

import org.jspecify.annotations.NullMarked;
