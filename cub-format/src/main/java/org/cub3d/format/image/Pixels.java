package org.cub3d.format.image;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A decoded image. This is the mutable form that the decoders fill in; {@link org.cub3d.format.Texture} is the public,
 * immutable view of it.
 */
public final class Pixels {
    /** The maximum width and height of an image. */
    public static final int MAX_SIDE = 4096;

    /** The alpha bits of an opaque pixel. */
    public static final int OPAQUE = 0xFF000000;

    /** The value of every fully transparent pixel. */
    static final int TRANSPARENT = 0;

    public final int width;
    public final int height;

    /** The pixels as {@code 0xAARRGGBB}, row by row from the top left. */
    public final int[] argb;

    /** Why MiniLibX would refuse or misread this XPM image. It is null if there is no problem, or for other formats. */
    public @Nullable String minilibxProblem;

    /** Creates a transparent image. The caller must have checked the size, as {@link #checkSize} does. */
    public Pixels(int width, int height) {
        this.width = width;
        this.height = height;
        this.argb = new int[width * height];
    }

    /** Returns an image of one opaque pixel. */
    public static Pixels ofColor(int rgb) {
        Pixels image = new Pixels(1, 1);
        image.argb[0] = OPAQUE | rgb;
        return image;
    }

    /**
     * Returns this image as a sprite. MiniLibX on Linux has no alpha, so programs skip black instead. If no pixel is
     * transparent and the four corners are pure black, the result is a copy in which black is transparent.
     */
    public Pixels withoutBlackBackground() {
        boolean hasBlackCorners =
                IntStream.of(0, width - 1, argb.length - width, argb.length - 1).allMatch(i -> argb[i] == OPAQUE);
        if (!hasBlackCorners
                || Arrays.stream(argb).anyMatch(pixel -> (pixel & OPAQUE) != OPAQUE)
                || Arrays.stream(argb).allMatch(pixel -> pixel == OPAQUE)) {
            return this;
        }
        Pixels sprite = new Pixels(width, height);
        Arrays.setAll(sprite.argb, i -> argb[i] == OPAQUE ? TRANSPARENT : argb[i]);
        return sprite;
    }

    static void checkSize(int width, int height) throws ImageException {
        if (width > MAX_SIDE || height > MAX_SIDE) {
            throw ImageException.tooLarge(
                    "it is " + width + "x" + height + " pixels, and the limit is " + MAX_SIDE + "x" + MAX_SIDE);
        }
        if (width < 1 || height < 1) {
            throw new ImageException("its width or height is zero");
        }
    }

    /** Turns any fully transparent pixel into 0, so that two images that look the same have equal arrays. */
    public static int normalize(int argb) {
        return argb >>> 24 == 0 ? TRANSPARENT : argb;
    }

    /** Scales a sample from the range 0 to {@code maxSample} to the range 0 to 255, rounding to the nearest value. */
    static int scaleTo8Bits(int sample, int maxSample) {
        return maxSample == 0xFF ? sample : (sample * 0xFF + maxSample / 2) / maxSample;
    }
}
