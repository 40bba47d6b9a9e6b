package org.cub3d.format;

/**
 * Fog that thickens with distance. A pixel at depth d is blended with the fog's colour, and the fog's share of the
 * blend is {@code min(1, d / distance)}.
 *
 * @param color the fog's colour, as {@code 0xRRGGBB}
 * @param distance the depth, in cells, at which only the fog's colour is visible
 * @since 0.2.0
 */
public record Fog(int color, double distance) {
    /**
     * Creates a fog.
     *
     * @param color the fog's colour, as {@code 0xRRGGBB}; the top eight bits are ignored
     * @param distance the depth in cells, more than 0
     * @throws IllegalArgumentException if the distance is not a positive, finite number
     */
    public Fog {
        if (!(distance > 0 && Double.isFinite(distance))) {
            throw new IllegalArgumentException("the fog's distance must be a positive number, not " + distance);
        }
        color &= 0xFFFFFF;
    }
}
