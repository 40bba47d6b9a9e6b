package org.cub3d.format;

/**
 * The size of a window, in pixels.
 *
 * @param width the width, at least 1
 * @param height the height, at least 1
 * @since 0.1.0
 */
public record Size(int width, int height) {
    /**
     * Creates a size.
     *
     * @param width the width, at least 1
     * @param height the height, at least 1
     * @throws IllegalArgumentException if the width or the height is less than 1
     */
    public Size {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("a size must be at least 1x1, not " + width + "x" + height);
        }
    }
}
