/** The game's view, as a Swing component for your own window. This is the only package of cub-swing that is API. */
@NullMarked
package org.cub3d.swing.view;

import org.jspecify.annotations.NullMarked;
