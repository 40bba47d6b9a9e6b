/** The syntax of single values: colours, paths, sizes and fog. */
@NullMarked
package org.cub3d.format.value;

import org.jspecify.annotations.NullMarked;
