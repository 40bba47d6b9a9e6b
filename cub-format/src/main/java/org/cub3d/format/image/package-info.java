/** Image decoders. Not API. */
@NullMarked
package org.cub3d.format.image;

import org.jspecify.annotations.NullMarked;
