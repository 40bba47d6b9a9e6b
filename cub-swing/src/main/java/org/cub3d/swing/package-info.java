/** The command that plays a map. In this module, only {@link org.cub3d.swing.view} is API. */
@NullMarked
package org.cub3d.swing;

import org.jspecify.annotations.NullMarked;
