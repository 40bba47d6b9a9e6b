package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/** A decoded image. Texels are {@code 0xAARRGGBB}, not premultiplied, and a fully transparent one is always 0. */
public final class Texture {
    private static final int FEWEST_FRAMES = 3;

    private final int width;
    private final int height;
    private final int[] texels;

    Texture(Pixels pixels) {
        this.width = pixels.width;
        this.height = pixels.height;
        this.texels = pixels.argb;
    }

    /**
     * Makes a texture from a copy of some texels. If none has any alpha, they are taken for {@code 0xRRGGBB} and
     * are opaque, unless all are 0 or all are {@code 0x00FFFFFF}, the two usual ways to write a blank image.
     *
     * @param width from 1 to 4096
     * @param height from 1 to 4096
     * @param argb {@code width * height} texels, row by row from the top left
     * @return the texture
     * @throws IllegalArgumentException if the size is out of range, or is not the array's
     */
    public static Texture of(int width, int height, int[] argb) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Pixels.MAX_SIDE || argb.length != width * height) {
            throw new IllegalArgumentException("cannot make a " + width + "x" + height + " texture of " + argb.length
                    + " texels; a side is from 1 to " + Pixels.MAX_SIDE);
        }
        Pixels pixels = new Pixels(width, height);
        boolean hasAlpha = Arrays.stream(argb).anyMatch(texel -> texel >>> 24 != 0) || isBlank(argb);
        for (int i = 0; i < argb.length; i++) {
            pixels.argb[i] = hasAlpha ? Pixels.normalize(argb[i]) : 0xFF000000 | argb[i];
        }
        return new Texture(pixels);
    }

    private static boolean isBlank(int[] argb) {
        return (argb[0] == 0 || argb[0] == 0xFFFFFF) && Arrays.stream(argb).allMatch(texel -> texel == argb[0]);
    }

    /**
     * Makes a texture of one colour.
     *
     * @param rgb {@code 0xRRGGBB}; the top eight bits are ignored
     * @return an opaque texture of one texel
     */
    public static Texture ofColor(int rgb) {
        return of(1, 1, new int[] {0xFF000000 | rgb});
    }

    /**
     * Decodes an XPM, XPM42, PNG, BMP, JPEG or GIF image, going by its content.
     *
     * @param in the image file, which is read to its end and left open
     * @return the texture
     * @throws IOException if the stream fails, or the image is damaged, over 4096 a side, over 128 MiB or too large for
     *     the heap
     */
    public static Texture read(InputStream in) throws IOException {
        try {
            byte[] file = ImageFormat.readFile(in);
            return new Texture(
                    ImageFormat.bySignature(file).orElse(ImageFormat.XPM).decode(file));
        } catch (OutOfMemoryError e) {
            throw ImageException.outOfMemory();
        }
    }

    /** {@return the width in texels} */
    public int width() {
        return width;
    }

    /** {@return the height in texels} */
    public int height() {
        return height;
    }

    /**
     * Reads one texel, without allocating.
     *
     * @param x from 0 at the left
     * @param y from 0 at the top
     * @return {@code 0xAARRGGBB}
     * @throws IndexOutOfBoundsException if that is outside the texture
     */
    public int texel(int x, int y) {
        return texels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /**
     * Tells how many frames the image has as a sprite. One whose width is three or more whole times its height is a
     * strip of square frames.
     *
     * @return the number of frames; 1 for a still image
     */
    public int frameCount() {
        return width % height == 0 && width / height >= FEWEST_FRAMES ? width / height : 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Texture that && width == that.width && Arrays.equals(texels, that.texels);
    }

    @Override
    public int hashCode() {
        return 31 * width + Arrays.hashCode(texels);
    }

    @Override
    public String toString() {
        return "Texture[" + width + "x" + height + "]";
    }
}
