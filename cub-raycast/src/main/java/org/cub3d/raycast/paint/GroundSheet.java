package org.cub3d.raycast.paint;

/**
 * A floor and a ceiling as {@link MirroredPixels}, since a floor pixel and its mirror lie over the same point of the
 * map.
 */
final class GroundSheet extends Sheet<GroundSheet> {
    long[] pairs = new long[0];

    /** The two are of one size, or one is a single texel. */
    void fill(MipChain below, MipChain above, boolean mipmaps) {
        takeSizeOf(below.width * below.height > 1 ? below : above);
        if (pairs.length < width * height) {
            pairs = new long[width * height];
        }
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pairs[y * width + x] = MirroredPixels.of(
                        below.texel(x % below.width, y % below.height), above.texel(x % above.width, y % above.height));
            }
        }
        if (mipmaps && !isPlain()) {
            below.halve();
            above.halve();
            addSmaller().fill(below, above, true);
        }
    }

    boolean isPlain() {
        return width == 1 && height == 1;
    }

    @Override
    GroundSheet self() {
        return this;
    }

    @Override
    GroundSheet another() {
        return new GroundSheet();
    }
}
