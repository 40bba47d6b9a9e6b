/** Finds and decodes the images that a map names. This package is not API. */
@NullMarked
package org.cub3d.format.texture;

import org.jspecify.annotations.NullMarked;
