/**
 * Guesses what the author of a malformed file meant. The guesses let a diagnostic name the real mistake, let {@code
 * fix} correct it, and let the {@code lenient} dialect play the file. A file that one release opens must open in all
 * later ones, so each guess is permanent: be slow to add one.
 *
 * <p>Start at {@link org.cub3d.format.recovery.RecoveringParser}, which lists the passes. The classes whose names end in
 * {@code Guess} are not passes: each interprets a single value when it is asked to. This package is not API.
 */
@NullMarked
package org.cub3d.format.recovery;

import org.jspecify.annotations.NullMarked;
