package org.cub3d.raycast.paint.texture;

import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Texels;

/**
 * An opaque texture for a level with heights, stored row by row, with its frames stacked from top to bottom. Such a
 * picture has no symmetry about the horizon, so nothing is folded or paired.
 */
public final class BoxTexture extends PreparedTexture<BoxTexture> {
    private int[] texels = new int[0];

    BoxTexture() {}

    void fill(MipmapGenerator source, boolean shaded, boolean withMipmaps) {
        resizeTo(source);
        int rowCount = frameCount() * height();
        if (texels.length < rowCount * width() + PixelLoops.MAX_LANES) {
            texels = new int[rowCount * width() + PixelLoops.MAX_LANES];
        }
        for (int row = 0; row < rowCount; row++) {
            for (int x = 0; x < width(); x++) {
                long texel = PixelPair.of(source.texel(row / height() * width() + x, row % height()), 0);
                texels[row * width() + x] = PixelPair.lower(shaded ? PixelPair.shade(texel) : texel);
            }
        }
        if (withMipmaps && source.halve()) {
            addMipmap().fill(source, shaded, true);
        }
    }

    /** Points some texels at the frame that an animation has reached. */
    public void show(long animationStep, Texels target) {
        target.array = texels;
        target.first = frameCount() == 1 ? 0 : (int) (animationStep % frameCount()) * height() * width();
        target.width = width();
        target.height = height();
    }

    @Override
    BoxTexture self() {
        return this;
    }

    @Override
    BoxTexture newInstance() {
        return new BoxTexture();
    }
}
