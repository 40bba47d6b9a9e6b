/**
 * The grammar of a {@code .cub} file, and the model of a parsed file. The model keeps the source position of
 * everything in it. Start at {@link org.cub3d.format.syntax.StrictParser}. This package is not API.
 *
 * <p>The map passes through these forms on its way to a scene:
 *
 * <ol>
 *   <li>{@code Rows} says which characters of the text are cells.
 *   <li>{@code RawMap} copies them into a {@code Grid}, which holds one byte for each cell.
 *   <li>{@code ParsedMap} is what the rules check: every character has a meaning, but the map may be open.
 *   <li>{@code scene.ClosedMap} is the grid after repair. It goes into {@code SceneData}, which a {@code Scene} wraps.
 * </ol>
 */
@NullMarked
package org.cub3d.format.syntax;

import org.jspecify.annotations.NullMarked;
