/**
 * Draws the picture of a map from above. Start at {@link org.cub3d.format.overview.OverviewPainter}. This package is
 * not public API.
 */
@NullMarked
package org.cub3d.format.overview;

import org.jspecify.annotations.NullMarked;
