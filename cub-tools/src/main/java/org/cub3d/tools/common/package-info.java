/** What every command shares, including the game's: options, error messages, progress and the log. */
@NullMarked
package org.cub3d.tools.common;

import org.jspecify.annotations.NullMarked;
