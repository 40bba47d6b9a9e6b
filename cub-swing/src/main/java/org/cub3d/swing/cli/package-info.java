/** The three commands: play, check and render. */
@NullMarked
package org.cub3d.swing.cli;

import org.jspecify.annotations.NullMarked;
