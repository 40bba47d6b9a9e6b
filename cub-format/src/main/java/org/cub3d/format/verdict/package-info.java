/**
 * Runs the steps in order, applies the dialect, and applies fixes. Not API. Start at {@link
 * org.cub3d.format.verdict.Analysis}.
 */
@NullMarked
package org.cub3d.format.verdict;

import org.jspecify.annotations.NullMarked;
