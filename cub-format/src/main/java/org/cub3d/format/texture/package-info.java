/** Finds and decodes the files that a map names. Not API. */
@NullMarked
package org.cub3d.format.texture;

import org.jspecify.annotations.NullMarked;
