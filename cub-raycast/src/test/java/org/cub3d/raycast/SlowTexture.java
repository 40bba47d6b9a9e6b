package org.cub3d.raycast;

import java.util.Arrays;
import org.cub3d.format.Texture;

/** A simple model of one frame of a texture, which defines what its mipmaps should be. It shares no engine code. */
final class SlowTexture {
    private final int[][] rows;
    private final boolean hasTransparency;
    private SlowTexture nextMipmap;

    private SlowTexture(int[][] rows, boolean hasTransparency) {
        this.rows = rows;
        this.hasTransparency = hasTransparency;
    }

    static SlowTexture of(Texture texture, int frames, int frame, boolean hasTransparency) {
        int width = texture.width() / frames;
        int[][] rows = new int[texture.height()][width];
        for (int y = 0; y < rows.length; y++) {
            for (int x = 0; x < width; x++) {
                rows[y][x] = texture.texel(frame * width + x, y) | (hasTransparency ? 0 : 0xFF000000);
            }
        }
        return new SlowTexture(rows, hasTransparency);
    }

    /** Samples the largest mipmap that has at most one texel per pixel, given the texture's size on the screen. */
    int sample(double u, double v, double pixelsAcross) {
        int height = rows.length;
        int width = rows[0].length;
        if (Math.max(width, height) > Math.max(1, pixelsAcross)) {
            nextMipmap = nextMipmap != null ? nextMipmap : halved();
            return nextMipmap.sample(u, v, pixelsAcross);
        }
        return rows[Math.min(height - 1, (int) (v * height))][Math.min(width - 1, (int) (u * width))];
    }

    private SlowTexture halved() {
        int[][] half = new int[(rows.length + 1) / 2][(rows[0].length + 1) / 2];
        for (int y = 0; y < half.length; y++) {
            for (int x = 0; x < half[0].length; x++) {
                int left = x * rows[0].length / half[0].length;
                int right = (x + 1) * rows[0].length / half[0].length;
                half[y][x] =
                        mean(Arrays.stream(rows, y * rows.length / half.length, (y + 1) * rows.length / half.length)
                                .flatMapToInt(row -> Arrays.stream(row, left, right))
                                .toArray());
            }
        }
        return new SlowTexture(half, hasTransparency);
    }

    /** Returns the mean of the visible texels, or a transparent texel if fewer than half are visible. */
    private static int mean(int[] box) {
        int[] visible = Arrays.stream(box).filter(texel -> texel != 0).toArray();
        int mean = 0;
        for (int shift = 0; shift < 32 && 2 * visible.length >= box.length; shift += 8) {
            double sum = 0;
            for (int texel : visible) {
                sum += (texel >>> shift) & 255;
            }
            mean |= (int) Math.round(sum / visible.length) << shift;
        }
        return mean;
    }
}
