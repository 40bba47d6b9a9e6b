package org.cub3d.raycast.paint;

import org.cub3d.format.Texture;
import org.jspecify.annotations.Nullable;

/**
 * Steps through the ever smaller copies of a texture, in buffers that are used again. A strip's frames are never mixed.
 */
final class MipChain {

    int frames;

    /** Of one frame. */
    int width;

    int height;

    private @Nullable Texture original;
    private int[] texels = new int[0];
    private boolean hasTransparency;

    /** Without transparency, a texel's alpha means nothing, as on a wall. */
    void start(Texture texture, int frameCount, boolean transparency) {
        original = texture;
        frames = Math.min(frameCount, texture.width());
        width = texture.width() / frames;
        height = texture.height();
        hasTransparency = transparency;
    }

    /** x counts across all the frames. */
    int texel(int x, int y) {
        return original != null ? original.texel(x, y) : texels[y * width * frames + x];
    }

    /** Goes on to a copy of half the size, rounded up. False if this one is a single texel. */
    boolean halve() {
        if (width == 1 && height == 1) {
            return false;
        }
        int newWidth = (width + 1) / 2;
        int newHeight = (height + 1) / 2;
        if (texels.length < newWidth * frames * newHeight) {
            texels = new int[newWidth * frames * newHeight];
        }
        // In place: a texel is written no later in the array than the first one that it is made from.
        for (int y = 0; y < newHeight; y++) {
            for (int x = 0; x < newWidth * frames; x++) {
                texels[y * newWidth * frames + x] = average(
                        x * width / newWidth,
                        (x + 1) * width / newWidth,
                        y * height / newHeight,
                        (y + 1) * height / newHeight);
            }
        }
        original = null;
        width = newWidth;
        height = newHeight;
        return true;
    }

    /** Transparent texels lend no colour, and the result is there or not by a majority, so that an edge stays clean. */
    private int average(int left, int right, int top, int bottom) {
        long sums = 0;
        int visible = 0;
        for (int y = top; y < bottom; y++) {
            for (int x = left; x < right; x++) {
                long texel = Integer.toUnsignedLong(texel(x, y));
                sums += (texel & 0x00FF00FF) | (texel & 0xFF00FF00L) << 24;
                visible += texel != 0 || !hasTransparency ? 1 : 0;
            }
        }
        if (2 * visible < (right - left) * (bottom - top)) {
            return 0;
        }
        return mean(sums >>> 48, visible) << 24
                | mean(sums >>> 16, visible) << 16
                | mean(sums >>> 32, visible) << 8
                | mean(sums, visible);
    }

    private static int mean(long sum, int count) {
        return ((int) (sum & 0xFFFF) + count / 2) / count;
    }
}
