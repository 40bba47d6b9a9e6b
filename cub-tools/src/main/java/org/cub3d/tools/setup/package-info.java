/** Finds out what a program needs before it accepts a map, so that the first run works with no options. */
@NullMarked
package org.cub3d.tools.setup;

import org.jspecify.annotations.NullMarked;
