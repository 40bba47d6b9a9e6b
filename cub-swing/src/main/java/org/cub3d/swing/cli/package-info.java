/** The commands. Each is a few calls on the libraries. Not API. */
@NullMarked
package org.cub3d.swing.cli;

import org.jspecify.annotations.NullMarked;
