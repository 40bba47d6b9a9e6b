package org.cub3d.raycast.paint.texture;

import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.PixelPair;

/**
 * The texture of a wall or a door, folded in half. The middle of a wall is always on the horizon, so each texel in the
 * lower half is stored in a {@link PixelPair} with its mirror image in the upper half. The pairs are stored column by
 * column, and each column runs outward from the middle, as row pairs do.
 */
public final class WallTexture extends PreparedTexture<WallTexture> {
    private static final int PAIRS_PER_CACHE_LINE = 8;
    private static final int PIXELS_PER_CACHE_LINE = 16;
    private static final int[] NO_ROWS = {};

    /** The texels of a larger texture are seldom as large as pixels, so a second copy would only waste memory. */
    private static final int MAX_HEIGHT_FOR_ROWS = 1024;

    private long[] pairs = new long[0];
    private int columnStride;

    private int[] rowStorage = NO_ROWS;
    private int rowStride;

    /** Creates an empty texture. */
    public WallTexture() {}

    void fill(MipmapGenerator source, boolean shaded, boolean withMipmaps, boolean withRows) {
        resizeTo(source);
        // Rounding can take a wall's last pixel just past the last pair, so that pair is stored twice.
        int columnLength = foldedHeight() + 1;
        // With an even number of cache lines per column, the texels of one row would compete for the same cache sets.
        int cacheLines = (columnLength + PAIRS_PER_CACHE_LINE - 1) / PAIRS_PER_CACHE_LINE;
        columnStride = (cacheLines | 1) * PAIRS_PER_CACHE_LINE;
        int columnCount = width() * frameCount();
        if (pairs.length < columnStride * columnCount) {
            pairs = new long[columnStride * columnCount];
        }
        for (int outward = 0; outward < columnLength; outward++) {
            int lowerY = Math.min(height() - 1, height() / 2 + outward);
            int upperY = height() - 1 - lowerY;
            for (int x = 0; x < columnCount; x++) {
                long pair = PixelPair.of(source.texel(x, lowerY), source.texel(x, upperY));
                pairs[x * columnStride + outward] = shaded ? PixelPair.shade(pair) : pair;
            }
        }
        rowStride = 0;
        if (withRows && height() <= MAX_HEIGHT_FOR_ROWS) {
            fillRows(columnCount, columnLength);
        }
        if (withMipmaps && source.halve()) {
            addMipmap().fill(source, shaded, true, withRows);
        }
    }

    private void fillRows(int columnCount, int rowCount) {
        // As for the columns, the number of cache lines is odd. There is room to read a whole vector at any texel.
        rowStride = ((columnCount + PIXELS_PER_CACHE_LINE - 1) / PIXELS_PER_CACHE_LINE | 1) * PIXELS_PER_CACHE_LINE;
        if (rowStorage.length < 2 * rowCount * rowStride + PixelLoops.MAX_LANES) {
            rowStorage = new int[2 * rowCount * rowStride + PixelLoops.MAX_LANES];
        }
        for (int outward = 0; outward < rowCount; outward++) {
            for (int x = 0; x < columnCount; x++) {
                long pair = pairs[x * columnStride + outward];
                rowStorage[2 * outward * rowStride + x] = PixelPair.lower(pair);
                rowStorage[(2 * outward + 1) * rowStride + x] = PixelPair.upper(pair);
            }
        }
    }

    /**
     * Returns the copy that the vector loops read, or an empty array if there is none. It is stored row by row, outward
     * from the middle, and each row of the lower half is followed by its mirror image.
     */
    public int[] rows() {
        return rowStride == 0 ? NO_ROWS : rowStorage;
    }

    /** Returns the distance in {@link #rows} from one row to the next. */
    public int rowStride() {
        return rowStride;
    }

    public long[] pairs() {
        return pairs;
    }

    /** Returns the distance in {@link #pairs} from one column to the next. Animation frames lie side by side. */
    public int columnStride() {
        return columnStride;
    }

    /** Returns the number of pairs from the middle of the texture to its edge. */
    public int foldedHeight() {
        return (height() + 1) / 2;
    }

    /**
     * Returns the fixed-point position of the horizon within the first pair. It is 0 if the height is even. If the
     * height is odd, the horizon runs through the middle texel, and the position is one half.
     */
    public int horizonPosition(int fractionBits) {
        return (height() % 2) << (fractionBits - 1);
    }

    @Override
    WallTexture self() {
        return this;
    }

    @Override
    WallTexture newInstance() {
        return new WallTexture();
    }
}
