/** The entries of a report, and their short form for a terminal. */
@NullMarked
package org.cub3d.tools.report;

import org.jspecify.annotations.NullMarked;
