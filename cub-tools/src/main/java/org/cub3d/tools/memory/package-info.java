/** Reads the reports of sanitizers and of Valgrind, and finds the student's lines in them. */
@NullMarked
package org.cub3d.tools.memory;

import org.jspecify.annotations.NullMarked;
