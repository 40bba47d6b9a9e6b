package org.cub3d.raycast.paint;

import org.cub3d.format.Texture;

/** A sprite's frames, with the transparent margins of each texel row measured so that they can be skipped. */
public final class SpriteSheet extends Sheet<SpriteSheet> {
    /** Each frame's rows, one after another. */
    int[] texels = new int[0];

    /** By row of {@link #texels}. */
    int[] firstVisible = new int[0];

    int[] endOfVisible = new int[0];

    SpriteSheet() {}

    public static SpriteSheet of(Texture texture, int frames) {
        MipChain chain = new MipChain();
        chain.start(texture, frames, true);
        SpriteSheet sheet = new SpriteSheet();
        sheet.fill(chain, false);
        return sheet;
    }

    void fill(MipChain chain, boolean mipmaps) {
        takeSizeOf(chain);
        if (texels.length < frames * height * width) {
            texels = new int[frames * height * width];
        }
        if (firstVisible.length < frames * height) {
            firstVisible = new int[frames * height];
            endOfVisible = new int[frames * height];
        }
        for (int row = 0; row < frames * height; row++) {
            firstVisible[row] = 0;
            endOfVisible[row] = 0;
            for (int x = 0; x < width; x++) {
                int texel = chain.texel(row / height * width + x, row % height);
                texels[row * width + x] = texel;
                if (texel != 0) {
                    firstVisible[row] = endOfVisible[row] == 0 ? x : firstVisible[row];
                    endOfVisible[row] = x + 1;
                }
            }
        }
        if (mipmaps && chain.halve()) {
            addSmaller().fill(chain, true);
        }
    }

    @Override
    SpriteSheet self() {
        return this;
    }

    @Override
    SpriteSheet another() {
        return new SpriteSheet();
    }
}
