package org.cub3d.format.image;

/** A decoded image: {@code 0xAARRGGBB} row by row from the top left, with 0 for a fully transparent pixel. */
public final class Pixels {
    public static final int MAX_SIDE = 4096;

    public final int width;
    public final int height;
    public final int[] argb;

    /** Allocates a transparent image, of a size that {@link #checkSize} accepts. */
    public Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        this.argb = new int[width * height];
    }

    static void checkSize(int width, int height) throws ImageException {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw ImageException.tooLarge(
                    "it is " + width + "x" + height + " pixels, and the limit is " + MAX_SIDE + " a side");
        }
        if (width < 1 || height < 1) {
            throw new ImageException("its width or height is zero");
        }
    }

    /** Gives every invisible pixel one spelling, so that equal pictures are equal arrays. */
    public static int normalize(int argb) {
        return argb >>> 24 == 0 ? 0 : argb;
    }
}
