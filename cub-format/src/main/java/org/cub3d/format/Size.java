package org.cub3d.format;

/**
 * The size of a window, in pixels.
 *
 * @param width at least 1
 * @param height at least 1
 */
public record Size(int width, int height) {
    /**
     * Checks the size.
     *
     * @param width at least 1
     * @param height at least 1
     * @throws IllegalArgumentException if a side is less than 1
     */
    public Size {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a size must be at least 1x1, not " + width + "x" + height);
        }
    }
}
