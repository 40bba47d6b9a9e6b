/** Copies a student's project and builds the copy, both as it is and for finding memory errors. */
@NullMarked
package org.cub3d.tools.project;

import org.jspecify.annotations.NullMarked;
