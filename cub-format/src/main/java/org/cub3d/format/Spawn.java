package org.cub3d.format;

import java.util.Objects;

/**
 * Where the player starts: at the centre of a floor cell.
 *
 * @param x the cell's column, from 0
 * @param y the cell's row, from 0
 * @param facing the way the player looks
 */
public record Spawn(int x, int y, Direction facing) {
    /**
     * Checks the cell.
     *
     * @param x the cell's column, from 0
     * @param y the cell's row, from 0
     * @param facing the way the player looks
     * @throws IllegalArgumentException if a coordinate is negative
     */
    public Spawn {
        if (x < 0 || y < 0) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is outside every map");
        }
        Objects.requireNonNull(facing);
    }
}
