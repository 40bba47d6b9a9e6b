package org.cub3d.format;

/**
 * Where the player starts: at the centre of a floor cell.
 *
 * @param x the cell's column, from 0
 * @param y the cell's row, from 0
 * @param facing the way the player looks
 */
public record Spawn(int x, int y, Direction facing) {}
