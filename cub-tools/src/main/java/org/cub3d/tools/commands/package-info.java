/**
 * One class for each command but playing. To add a command, write its class and list it in
 * {@link org.cub3d.tools.commands.Cli}.
 */
@NullMarked
package org.cub3d.tools.commands;

import org.jspecify.annotations.NullMarked;
