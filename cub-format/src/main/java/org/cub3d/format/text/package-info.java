/** Lines of text, and how to show them safely. Not API. */
@NullMarked
package org.cub3d.format.text;

import org.jspecify.annotations.NullMarked;
