/** Changes a file's cells, rows and header lines, and leaves the rest of its text as it is. This package is not API. */
@NullMarked
package org.cub3d.format.edit;

import org.jspecify.annotations.NullMarked;
