/** Reads and controls another program's window, through Xlib and its XTest extension. */
@NullMarked
package org.cub3d.tools.x11;

import org.jspecify.annotations.NullMarked;
