/**
 * The game's own window. It holds a {@link org.cub3d.swing.view.GameView}, and adds level changes, reloading, full
 * screen and screenshots. This package is not public API.
 */
@NullMarked
package org.cub3d.swing.window;

import org.jspecify.annotations.NullMarked;
