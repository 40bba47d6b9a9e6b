/** Text into a model that keeps every source range. It reads all that any dialect can, and judges nothing. Not API. */
@NullMarked
package org.cub3d.format.syntax;

import org.jspecify.annotations.NullMarked;
