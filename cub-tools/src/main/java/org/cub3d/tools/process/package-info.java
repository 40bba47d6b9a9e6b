/** Runs somebody else's program, reads how it ended, and leaves nothing of it behind. */
@NullMarked
package org.cub3d.tools.process;

import org.jspecify.annotations.NullMarked;
