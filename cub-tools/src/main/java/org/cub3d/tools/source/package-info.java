/** Tells a student's own code from the graphics library that it is built with. */
@NullMarked
package org.cub3d.tools.source;

import org.jspecify.annotations.NullMarked;
