package org.cub3d.format.image;

import org.jspecify.annotations.Nullable;

/** A decoded image: {@code 0xAARRGGBB} row by row from the top left, with 0 for a fully transparent pixel. */
public final class Pixels {
    public static final int MAX_SIDE = 4096;

    public final int width;
    public final int height;
    public final int[] argb;

    /** Why MiniLibX would refuse or garble the XPM file that this came from. */
    public @Nullable String minilibxTrouble;

    /** Allocates a transparent image, of a size that {@link #checkSize} accepts. */
    public Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        this.argb = new int[width * height];
    }

    public static Pixels ofColor(int rgb) {
        Pixels pixel = new Pixels(1, 1);
        pixel.argb[0] = 0xFF000000 | rgb;
        return pixel;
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

    /** Scales a sample that goes up to some maximum. */
    static int toByte(int sample, int maximum) {
        return maximum == 0xFF ? sample : (sample * 0xFF + maximum / 2) / maximum;
    }
}
