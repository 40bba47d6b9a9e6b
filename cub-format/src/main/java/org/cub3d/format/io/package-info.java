/** Opening and finding files. Not API. */
@NullMarked
package org.cub3d.format.io;

import org.jspecify.annotations.NullMarked;
