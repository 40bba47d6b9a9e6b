/**
 * The grammar of a {@code .cub} file, and the model of a parsed file. The model keeps the source position of
 * everything in it. Start at {@link org.cub3d.format.syntax.StrictParser}. This package is not API.
 */
@NullMarked
package org.cub3d.format.syntax;

import org.jspecify.annotations.NullMarked;
