/**
 * Guesses what the author of a malformed file meant. The guesses let a diagnostic name the real mistake, let {@code
 * fix} correct it, and let the {@code lenient} dialect play the file. A file that one release opens must open in all
 * later ones, so each guess is permanent: be slow to add one.
 *
 * <p>Start at {@link org.cub3d.format.recovery.RecoveringParser}, which lists the passes. The classes whose names end
 * in {@code Guess} are helpers, not passes. Some of them are used after the verdict, when the scene is built: that is
 * when {@link org.cub3d.format.recovery.ClosedMapGuess} closes an open map. This package is not API.
 */
@NullMarked
package org.cub3d.format.recovery;

import org.jspecify.annotations.NullMarked;
