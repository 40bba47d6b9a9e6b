/** Reads and controls another program's window, through Xlib and its XTest extension. */
@NullMarked
package org.cub3d.swing.playtest.x11;

import org.jspecify.annotations.NullMarked;
