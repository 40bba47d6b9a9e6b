package org.cub3d.raycast;

import java.nio.ByteBuffer;

/**
 * An image to draw into: an array of pixels, with a width and a height. The engine writes straight to the array, and
 * never copies it.
 *
 * @since 0.1.0
 */
public final class Frame {
    /** The maximum width or height, in pixels. */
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
     * Creates a frame with a new array.
     *
     * @param width the width in pixels, from 1 to {@link #MAX_SIDE}
     * @param height the height in pixels, from 1 to {@link #MAX_SIDE}
     * @return the new frame
     * @throws IllegalArgumentException if a side is out of range
     */
    public static Frame allocate(int width, int height) {
        return new Frame(new int[checkedArea(width, height)], width, height);
    }

    /**
     * Creates a frame around an existing array, such as the one behind a {@code BufferedImage}.
     *
     * @param pixels an array of at least {@code width * height} elements; any beyond that are never written
     * @param width the width in pixels, from 1 to {@link #MAX_SIDE}
     * @param height the height in pixels, from 1 to {@link #MAX_SIDE}
     * @return the new frame
     * @throws IllegalArgumentException if a side is out of range, or the array is too short
     */
    public static Frame wrap(int[] pixels, int width, int height) {
        if (pixels.length < checkedArea(width, height)) {
            throw new IllegalArgumentException(pixels.length + " pixels are too few for " + width + "x" + height);
        }
        return new Frame(pixels, width, height);
    }

    private static int checkedArea(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "each side of a frame must be from 1 to " + MAX_SIDE + ", not " + width + "x" + height);
        }
        return width * height;
    }

    /** {@return the array itself, in which pixel (x, y) is {@code 0xFFRRGGBB} at index {@code y * width + x}} */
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

    /**
     * Writes the pixels as bytes: red, green and blue for each pixel, row by row from the top. It allocates nothing.
     *
     * @param out receives {@code 3 * width * height} bytes at its position, which moves past them. Its byte order does
     *     not matter
     * @throws IllegalArgumentException if the buffer is read-only or has too little room
     * @since 0.3.0
     */
    public void writeRgb(ByteBuffer out) {
        if (out.isReadOnly()) {
            throw new IllegalArgumentException("the buffer is read-only");
        }
        if (out.remaining() < RgbWriter.BYTES_PER_PIXEL * width * height) {
            throw new IllegalArgumentException(out.remaining() + " bytes are too few for " + width + "x" + height);
        }
        RgbWriter.write(pixels, width * height, out);
    }
}
