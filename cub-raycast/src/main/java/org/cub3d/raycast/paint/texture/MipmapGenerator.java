package org.cub3d.raycast.paint.texture;

import org.cub3d.format.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Generates a texture's mipmaps with a box filter, one level at a time, in a buffer that it reuses. The current level
 * starts as the texture itself, and each call of {@link #halve} replaces it with the next. The frames of an animation
 * are filtered separately, so that none bleeds into its neighbour.
 */
final class MipmapGenerator {
    private int frameCount;

    /** The width of one frame. */
    private int width;

    private int height;
    private boolean hasTransparency;

    /** How many frames lie side by side in the original. Any more are in further rows. */
    private int framesPerRow;

    /** The current level, until the first halving. After that this is null, and the level is in {@link #texels}. */
    private @Nullable Texture original;

    private int[] texels = new int[0];

    /** Starts on the texture of a wall or of the ground, in which a transparent texel counts as black. */
    MipmapGenerator startOpaque(Texture texture, int frames) {
        return start(texture, frames, false);
    }

    /** Starts on the texture of a sprite, in which a transparent texel has no colour. */
    MipmapGenerator startTransparent(Texture texture, int frames) {
        return start(texture, frames, true);
    }

    /** Starts on the texture of a sprite whose pictures lie in a grid, and treats them as one long row. */
    MipmapGenerator startGrid(Texture texture, int columns, int rows) {
        start(texture, columns, true);
        frameCount = columns * rows;
        height = texture.height() / rows;
        return this;
    }

    private MipmapGenerator start(Texture texture, int frames, boolean transparent) {
        original = texture;
        frameCount = Math.min(frames, texture.width());
        framesPerRow = frameCount;
        width = texture.width() / frameCount;
        height = texture.height();
        hasTransparency = transparent;
        return this;
    }

    boolean hasTransparency() {
        return hasTransparency;
    }

    int frameCount() {
        return frameCount;
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    /** Returns a texel of the current level. The frames lie side by side, and x counts across all of them. */
    int texel(int x, int y) {
        if (original == null) {
            return texels[y * width * frameCount + x];
        }
        int rowLength = width * framesPerRow;
        return x < rowLength ? original.texel(x, y) : original.texel(x % rowLength, x / rowLength * height + y);
    }

    /** Moves on to a level of half the size, rounded up. Returns false if the current level is a single texel. */
    boolean halve() {
        if (width == 1 && height == 1) {
            return false;
        }
        int newWidth = (width + 1) / 2;
        int newHeight = (height + 1) / 2;
        int rowLength = newWidth * frameCount;
        if (texels.length < rowLength * newHeight) {
            texels = new int[rowLength * newHeight];
        }
        // This works in place, because a new texel is never stored later in the array than any that it is made from.
        for (int y = 0; y < newHeight; y++) {
            int top = y * height / newHeight;
            int bottom = (y + 1) * height / newHeight;
            for (int x = 0; x < rowLength; x++) {
                texels[y * rowLength + x] = average(x * width / newWidth, (x + 1) * width / newWidth, top, bottom);
            }
        }
        original = null;
        width = newWidth;
        height = newHeight;
        return true;
    }

    /**
     * Returns the mean of the visible texels in a box, or a transparent texel if fewer than half are visible. Leaving
     * out the transparent ones keeps the edge of a sprite sharp, with no dark fringe.
     */
    private int average(int left, int right, int top, int bottom) {
        int alpha = 0;
        int red = 0;
        int green = 0;
        int blue = 0;
        int visible = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                int texel = texel(x, y);
                alpha += texel >>> 24;
                red += (texel >>> 16) & 0xFF;
                green += (texel >>> 8) & 0xFF;
                blue += texel & 0xFF;
                visible += texel != 0 || !hasTransparency ? 1 : 0;
            }
        }
        if (2 * visible < (right - left) * (bottom - top)) {
            return 0;
        }
        return (mean(alpha, visible) << 24)
                | (mean(red, visible) << 16)
                | (mean(green, visible) << 8)
                | mean(blue, visible);
    }

    private static int mean(int sum, int count) {
        return (sum + count / 2) / count;
    }
}
