/** The {@code evaluate} command. {@link org.cub3d.tools.evaluation.Evaluator} lists the steps. */
@NullMarked
package org.cub3d.tools.evaluation;

import org.jspecify.annotations.NullMarked;
