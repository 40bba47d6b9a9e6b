package org.cub3d.format;

import java.util.Objects;

/**
 * The player's starting position and direction. The player starts at the centre of a floor cell.
 *
 * @param x the cell's column, starting at 0
 * @param y the cell's row, starting at 0
 * @param facing the direction in which the player faces
 * @since 0.1.0
 */
public record Spawn(int x, int y, Direction facing) {
    /**
     * Creates a spawn.
     *
     * @param x the cell's column, starting at 0
     * @param y the cell's row, starting at 0
     * @param facing the direction in which the player faces
     * @throws IllegalArgumentException if a coordinate is negative
     */
    public Spawn {
        if (x < 0 || y < 0) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is outside every map");
        }
        Objects.requireNonNull(facing);
    }
}
