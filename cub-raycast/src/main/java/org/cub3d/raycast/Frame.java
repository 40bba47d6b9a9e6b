package org.cub3d.raycast;

/** An array of pixels with a width and a height. The array is the caller's, and is never copied. */
public final class Frame {
    /** The greatest width or height, in pixels. */
    public static final int MAX_SIDE = 16384;

    private final int[] pixels;
    private final int width;
    private final int height;

    private Frame(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
    }

    /**
     * Makes a frame with a new array.
     *
     * @param width from 1 to {@link #MAX_SIDE}
     * @param height from 1 to {@link #MAX_SIDE}
     * @return the frame
     * @throws IllegalArgumentException if a side is out of range
     */
    public static Frame allocate(int width, int height) {
        return new Frame(new int[area(width, height)], width, height);
    }

    /**
     * Makes a frame of an array that you have, such as the one behind a {@code BufferedImage}.
     *
     * @param pixels at least {@code width * height} long; the rest is left alone
     * @param width from 1 to {@link #MAX_SIDE}
     * @param height from 1 to {@link #MAX_SIDE}
     * @return the frame
     * @throws IllegalArgumentException if a side is out of range, or the array is too short
     */
    public static Frame wrap(int[] pixels, int width, int height) {
        if (pixels.length < area(width, height)) {
            throw new IllegalArgumentException(pixels.length + " pixels are too few for " + width + "x" + height);
        }
        return new Frame(pixels, width, height);
    }

    private static int area(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "each side of a frame must be from 1 to " + MAX_SIDE + ", not " + width + "x" + height);
        }
        return width * height;
    }

    /** {@return the array itself: {@code 0xFFRRGGBB}, with pixel (x, y) at {@code y * width + x}} */
    public int[] pixels() {
        return pixels;
    }

    /** {@return the width, in pixels} */
    public int width() {
        return width;
    }

    /** {@return the height, in pixels} */
    public int height() {
        return height;
    }
}
