package org.cub3d.format;

import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.Objects;
import org.cub3d.format.image.ImageException;
import org.cub3d.format.image.ImageFormat;
import org.cub3d.format.image.Pixels;
import org.jspecify.annotations.Nullable;

/**
 * A decoded image. Its pixels, called texels, are {@code 0xAARRGGBB}. The colour is not premultiplied by alpha, and a
 * fully transparent texel is always 0.
 *
 * @since 0.1.0
 */
public final class Texture {
    /** An image that is only twice as wide as it is high counts as one wide picture. */
    private static final int MIN_ANIMATION_FRAMES = 3;

    private final int width;
    private final int height;
    private final int[] texels;

    Texture(Pixels pixels) {
        this.width = pixels.width;
        this.height = pixels.height;
        this.texels = pixels.argb;
    }

    /**
     * Creates a texture from a copy of an array of texels.
     *
     * <p>If the alpha of every texel is 0, the array is treated as {@code 0xRRGGBB} colours and the texture is opaque.
     * The exception is an array that is all 0 or all {@code 0x00FFFFFF}. Those are the two usual ways to write a blank
     * image, so that texture is transparent.
     *
     * @param width the width, from 1 to 4096
     * @param height the height, from 1 to 4096
     * @param argb {@code width * height} texels, row by row from the top left
     * @return the texture
     * @throws IllegalArgumentException if the size is out of range, or does not match the length of the array
     */
    public static Texture of(int width, int height, int[] argb) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > Pixels.MAX_SIDE || argb.length != width * height) {
            throw new IllegalArgumentException("cannot make a " + width + "x" + height + " texture from " + argb.length
                    + " texels: the width and height must be from 1 to " + Pixels.MAX_SIDE
                    + ", and their product must be the number of texels");
        }
        Pixels pixels = new Pixels(width, height);
        boolean usesAlpha = Arrays.stream(argb).anyMatch(texel -> texel >>> 24 != 0) || isBlank(argb);
        for (int i = 0; i < argb.length; i++) {
            pixels.argb[i] = usesAlpha ? Pixels.normalize(argb[i]) : Pixels.OPAQUE | argb[i];
        }
        return new Texture(pixels);
    }

    private static boolean isBlank(int[] argb) {
        return (argb[0] == 0 || argb[0] == 0xFFFFFF) && Arrays.stream(argb).allMatch(texel -> texel == argb[0]);
    }

    /**
     * Creates a texture of one colour.
     *
     * @param rgb the colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return an opaque texture of one texel
     */
    public static Texture ofColor(int rgb) {
        return of(1, 1, new int[] {Pixels.OPAQUE | rgb});
    }

    /**
     * Decodes an XPM, XPM42, PNG, BMP, JPEG or GIF image. The format is detected from the content.
     *
     * @param in the image file. The stream is read to its end, and is not closed
     * @return the texture
     * @throws IOException if the stream fails, or if the image is damaged, more than 4096 pixels wide or high, larger
     *     than 128 MiB or too large for the Java heap
     */
    public static Texture read(InputStream in) throws IOException {
        return ImageException.ifOutOfMemory(() -> {
            byte[] file = ImageFormat.readFile(in);
            ImageFormat format = ImageFormat.bySignature(file).orElse(ImageFormat.XPM);
            return new Texture(format.decode(file));
        });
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
     * Returns one texel. This method does not allocate.
     *
     * @param x the column, starting at 0 on the left
     * @param y the row, starting at 0 at the top
     * @return the texel as {@code 0xAARRGGBB}
     * @throws IndexOutOfBoundsException if the position is outside the texture
     */
    public int texel(int x, int y) {
        return texels[Objects.checkIndex(y, height) * width + Objects.checkIndex(x, width)];
    }

    /**
     * Returns the number of animation frames that the image has when it is used as a sprite. An image that is exactly
     * 3, 4, 5 or more times as wide as it is high is a row of square frames.
     *
     * @return the number of frames, which is 1 for a still image
     */
    public int frameCount() {
        boolean isAnimation = width % height == 0 && width / height >= MIN_ANIMATION_FRAMES;
        return isAnimation ? width / height : 1;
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
