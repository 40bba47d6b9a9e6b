/**
 * The entry points of the cub3D program. In this module, only the command line's commands and options and the package
 * {@link org.cub3d.swing.view} stay compatible between versions.
 */
@NullMarked
package org.cub3d.swing;

import org.jspecify.annotations.NullMarked;
