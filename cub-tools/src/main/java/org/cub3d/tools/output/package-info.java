/** Writes safely: text for a terminal or a shell, JSON, pictures and whole files. */
@NullMarked
package org.cub3d.tools.output;

import org.jspecify.annotations.NullMarked;
