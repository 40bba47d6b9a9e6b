package org.cub3d.raycast.paint.texture;

import org.cub3d.raycast.paint.pixel.Channels;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Texels;

/**
 * A texture of a panel, or of any surface in a level with heights. It is stored row by row, with its frames
 * stacked from top to bottom. Nothing is folded or paired.
 */
public final class BoxTexture extends PreparedTexture<BoxTexture> {
    private int[] texels = new int[0];
    private boolean hasAlpha;

    BoxTexture() {}

    void fill(MipmapGenerator source, boolean shaded, boolean withMipmaps) {
        resizeTo(source);
        hasAlpha = source.hasTransparency();
        int rowCount = frameCount() * height();
        if (texels.length < rowCount * width() + PixelLoops.MAX_LANES) {
            texels = new int[rowCount * width() + PixelLoops.MAX_LANES];
        }
        for (int row = 0; row < rowCount; row++) {
            for (int x = 0; x < width(); x++) {
                int texel = source.texel(row / height() * width() + x, row % height());
                int opaque = PixelPair.lower(shaded ? PixelPair.shade(PixelPair.of(texel, 0)) : PixelPair.of(texel, 0));
                texels[row * width() + x] = hasAlpha ? opaque & (texel | ~Channels.ALPHA) : opaque;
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
        target.hasAlpha = hasAlpha;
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
