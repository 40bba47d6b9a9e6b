/** Wires the engine to a window, a keyboard and a mouse. The world's rules are all in cub-raycast. */
@NullMarked
package org.cub3d.swing.window;

import org.jspecify.annotations.NullMarked;
