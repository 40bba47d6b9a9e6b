/**
 * A Swing component that plays a level inside your own window. Start with {@link org.cub3d.swing.view.GameView}.
 *
 * <p>This is the only package of cub-swing that is public API. It needs cub-raycast and cub-format, and no other
 * library.
 *
 * @since 0.2.0
 */
@NullMarked
package org.cub3d.swing.view;

import org.jspecify.annotations.NullMarked;
