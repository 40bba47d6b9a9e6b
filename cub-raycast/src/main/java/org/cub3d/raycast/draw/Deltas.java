package org.cub3d.raycast.draw;

/**
 * Paints near walls by their changes. A column keeps its colour until the next texel starts, so the column is filed
 * under each row where one does. Two line buffers carry the colours from row to row, and a row costs only its changes
 * and a copy.
 */
final class Deltas {
    private static final int CHARS_PER_CACHE_LINE = 32;

    private final WallAtlas atlas;
    private final Columns columns;
    /** A bucket for each row, with room for every column. */
    private final char[] changes;

    private final int bucketSize;
    private final int[] bucketEnd;
    /** Each column's next texel, as an index into the atlas. */
    private final int[] nextTexel;

    private final int[] lower;
    private final int[] upper;

    Deltas(WallAtlas atlas, Columns columns, Capacity capacity) {
        this.atlas = atlas;
        this.columns = columns;
        // An odd number of cache lines, or all the buckets would compete for a few sets of the cache.
        this.bucketSize = (capacity.bandWidth() / CHARS_PER_CACHE_LINE + 1 | 1) * CHARS_PER_CACHE_LINE;
        this.changes = new char[capacity.rows() * bucketSize];
        this.bucketEnd = new int[capacity.rows()];
        this.nextTexel = new int[capacity.frameWidth()];
        this.lower = new int[capacity.frameWidth()];
        this.upper = new int[capacity.frameWidth()];
    }

    void clear(int rowCount) {
        for (int row = 0; row < rowCount; row++) {
            bucketEnd[row] = row * bucketSize;
        }
    }

    /**
     * Files a column whose texels are at least a row tall, by solving {@link Columns#texelIndex} for the row. Rows are
     * 32.32 fixed-point, rounded up; the error stays under {@code 1 / step}, too little to reach the next whole row.
     */
    void schedule(int column) {
        int step = columns.step[column];
        int start = columns.start[column];
        long oneTexel = 1L << atlas.fractionBits;
        long rowsPerTexel = (oneTexel << 32) / step + 1;
        long row = ((oneTexel - start + step - 1) << 32) / step + 1;
        int laterTexels = (start + (columns.rows[column] - 1) * step) >> atlas.fractionBits;
        nextTexel[column] = columns.strip[column];
        changes[bucketEnd[0]++] = (char) column;
        for (int texel = 0; texel < laterTexels; texel++) {
            changes[bucketEnd[(int) (row >> 32)]++] = (char) column;
            row += rowsPerTexel;
        }
    }

    /** Brings the line buffers from the row before to this one. */
    void advanceTo(int row) {
        long[] pairs = atlas.pairs;
        int[] stride = columns.stride;
        int end = bucketEnd[row];
        for (int change = row * bucketSize; change < end; change++) {
            int column = changes[change];
            long pair = pairs[nextTexel[column]];
            nextTexel[column] += stride[column];
            lower[column] = Pair.lower(pair);
            upper[column] = Pair.upper(pair);
        }
    }

    void paint(Row row, int from, int to) {
        System.arraycopy(upper, from, row.pixels, row.upperLine + from, to - from);
        System.arraycopy(lower, from, row.pixels, row.lowerLine + from, to - from);
    }
}
