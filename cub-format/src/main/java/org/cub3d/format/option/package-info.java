/** The options of a CELL line. To add one, give it a row in {@link org.cub3d.format.option.CellOption}. */
@NullMarked
package org.cub3d.format.option;

import org.jspecify.annotations.NullMarked;
