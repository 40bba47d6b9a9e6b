package org.cub3d.raycast.paint;

/**
 * A wall's texture, folded about its middle into {@link MirroredPixels}. It is kept by columns, whose texels count
 * outward, as the frame's rows do.
 */
final class WallSheet extends Sheet<WallSheet> {
    private static final int PAIRS_PER_CACHE_LINE = 8;

    long[] pairs = new long[0];
    /** From one column to the next: an odd number of cache lines, or a row's texels would collide in the cache. */
    int stride;

    void fill(MipChain chain, boolean shaded, boolean mipmaps) {
        takeSizeOf(chain);
        // A spare texel repeats the last, since a wall's last pixel may round onto it.
        int length = foldedHeight() + 1;
        stride = ((length - 1) / PAIRS_PER_CACHE_LINE + 1 | 1) * PAIRS_PER_CACHE_LINE;
        if (pairs.length < stride * width * frames) {
            pairs = new long[stride * width * frames];
        }
        for (int outward = 0; outward < length; outward++) {
            int y = Math.min(height - 1, height / 2 + outward);
            for (int x = 0; x < width * frames; x++) {
                long pair = MirroredPixels.of(chain.texel(x, y), chain.texel(x, height - 1 - y));
                pairs[x * stride + outward] = shaded ? MirroredPixels.threeQuarters(pair) : pair;
            }
        }
        if (mipmaps && chain.halve()) {
            addSmaller().fill(chain, shaded, true);
        }
    }

    int foldedHeight() {
        return (height + 1) / 2;
    }

    /** Where the horizon is in the first texel, in fixed point: it cuts the middle texel of an odd height in two. */
    int horizon(int fractionBits) {
        return (height % 2) << (fractionBits - 1);
    }

    @Override
    WallSheet self() {
        return this;
    }

    @Override
    WallSheet another() {
        return new WallSheet();
    }
}
