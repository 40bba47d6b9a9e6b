package org.cub3d.raycast.paint.texture;

import org.cub3d.raycast.paint.pixel.GroundRun;
import org.cub3d.raycast.paint.pixel.PixelPair;

/**
 * A floor texture and a ceiling texture, stored row by row as {@link PixelPair}s. A floor pixel and its mirror image on
 * the ceiling show the same point of the map, so one look-up serves both.
 */
public final class GroundTexture extends PreparedTexture<GroundTexture> implements GroundRun.Texels {
    private long[] pairs = new long[0];

    GroundTexture() {}

    /** The two sources must be the same size, unless one of them is a single texel. */
    void fill(MipmapGenerator floor, MipmapGenerator ceiling, boolean withMipmaps) {
        resizeTo(floor.width() * floor.height() > 1 ? floor : ceiling);
        if (pairs.length < width() * height()) {
            pairs = new long[width() * height()];
        }
        for (int y = 0; y < height(); y++) {
            for (int x = 0; x < width(); x++) {
                int lower = floor.texel(x % floor.width(), y % floor.height());
                int upper = ceiling.texel(x % ceiling.width(), y % ceiling.height());
                pairs[y * width() + x] = PixelPair.of(lower, upper);
            }
        }
        if (withMipmaps && !isSingleTexel()) {
            floor.halve();
            ceiling.halve();
            addMipmap().fill(floor, ceiling, true);
        }
    }

    @Override
    public long[] pairs() {
        return pairs;
    }

    boolean isSingleTexel() {
        return width() == 1 && height() == 1;
    }

    @Override
    GroundTexture self() {
        return this;
    }

    @Override
    GroundTexture newInstance() {
        return new GroundTexture();
    }
}
