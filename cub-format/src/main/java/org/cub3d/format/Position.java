package org.cub3d.format;

/**
 * A position in a file.
 *
 * @param line the line number, starting at 1
 * @param column the column number, starting at 1. It counts Unicode code points, and a tab counts as one
 * @since 0.1.0
 */
public record Position(int line, int column) {}
