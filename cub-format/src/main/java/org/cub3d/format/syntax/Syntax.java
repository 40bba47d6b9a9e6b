package org.cub3d.format.syntax;

import org.cub3d.format.text.Lines;
import org.jspecify.annotations.Nullable;

/**
 * A parsed file.
 *
 * @param rows null if the file has no map rows
 * @param map null if the file has no map rows, or if the map is over the size limit
 */
public record Syntax(
        Lines lines,
        LineKinds kinds,
        Header header,
        @Nullable Rows rows,
        @Nullable ParsedMap map) {}
