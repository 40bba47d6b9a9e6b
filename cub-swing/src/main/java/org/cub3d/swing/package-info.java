/** The cub3D program. Its command line and {@link org.cub3d.swing.view} are what stay stable. */
@NullMarked
package org.cub3d.swing;

import org.jspecify.annotations.NullMarked;
