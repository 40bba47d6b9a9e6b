/** What every command shares, including the game's: options, error messages, progress and the log. */
@NullMarked
package org.cub3d.tools.cli;

import org.jspecify.annotations.NullMarked;
