package org.cub3d.format;

/**
 * The place of a cell in a map.
 *
 * @param x the column, starting at 0 in the west
 * @param y the row, starting at 0 in the north
 * @since 0.4.0
 */
public record Square(int x, int y) {}
