package org.cub3d.format;

/**
 * A pixel at depth d is mixed with the colour by {@code min(1, d / distance)}.
 *
 * @param color {@code 0xRRGGBB}
 * @param distance in cells: the depth at which nothing but the colour is left
 */
public record Fog(int color, double distance) {
    /**
     * Checks the distance.
     *
     * @param color {@code 0xRRGGBB}; the top eight bits are ignored
     * @param distance more than 0
     * @throws IllegalArgumentException if the distance is not a positive, finite number
     */
    public Fog {
        if (!(distance > 0 && Double.isFinite(distance))) {
            throw new IllegalArgumentException("the fog's distance must be a positive number, not " + distance);
        }
        color &= 0xFFFFFF;
    }
}
