/** The game's own window, round the public view. Not API. */
@NullMarked
package org.cub3d.swing.window;

import org.jspecify.annotations.NullMarked;
