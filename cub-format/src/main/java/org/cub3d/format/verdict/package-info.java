/**
 * Runs the steps that turn a file into a verdict, and applies fixes. Start at {@link
 * org.cub3d.format.verdict.Analysis}. This package is not API.
 */
@NullMarked
package org.cub3d.format.verdict;

import org.jspecify.annotations.NullMarked;
