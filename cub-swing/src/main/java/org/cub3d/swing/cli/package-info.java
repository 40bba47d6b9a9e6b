/**
 * The command line, with one class for each command. Start with {@link org.cub3d.swing.cli.Cli}. A command only parses
 * its options and calls the libraries. This package is not public API.
 */
@NullMarked
package org.cub3d.swing.cli;

import org.jspecify.annotations.NullMarked;
