/** The cub3D program. Its command line is what stays stable; none of its classes is API. */
@NullMarked
package org.cub3d.swing;

import org.jspecify.annotations.NullMarked;
