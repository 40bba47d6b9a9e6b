package org.cub3d.format;

/**
 * A place in a file.
 *
 * @param line from 1
 * @param column from 1, in Unicode code points; a tab counts as one
 */
public record Position(int line, int column) {}
