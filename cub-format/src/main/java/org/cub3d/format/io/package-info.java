/**
 * Finds and opens the files that a map names, and suggests corrections for misspelt paths. This package is not public
 * API.
 */
@NullMarked
package org.cub3d.format.io;

import org.jspecify.annotations.NullMarked;
