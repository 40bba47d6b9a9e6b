/** Lines of text, positions and edits in them, and ways to display text safely. This package is not API. */
@NullMarked
package org.cub3d.format.text;

import org.jspecify.annotations.NullMarked;
