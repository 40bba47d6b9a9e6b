package org.cub3d.raycast.draw;

/**
 * Paints near walls by their changes. A column keeps its colour until the next texel, so each texel is filed as an
 * event under the row where it starts, and a row costs only its events.
 */
final class Deltas {
    private static final int COLUMN_BITS = 16;
    private static final int COLUMN_MASK = (1 << COLUMN_BITS) - 1;

    private final WallAtlas atlas;
    private final Columns columns;
    private final int bucketSize;
    private final int[] events;
    private final int[] bucketEnd;

    Deltas(WallAtlas atlas, Columns columns, int rowCount) {
        this.atlas = atlas;
        this.columns = columns;
        this.bucketSize = (columns.rows.length + 15) / 16 * 16 | 16;
        this.events = new int[rowCount * bucketSize];
        this.bucketEnd = new int[rowCount];
    }

    void clear() {
        for (int row = 0; row < bucketEnd.length; row++) {
            bucketEnd[row] = row * bucketSize;
        }
    }

    void schedule(int from, int to) {
        for (int column = from; column < to; column++) {
            if (columns.rows[column] > 0) schedule(column);
        }
    }

    private void schedule(int column) {
        int step = columns.step[column];
        int start = columns.start[column];
        long texel = 1L << atlas.fractionBits;
        int lastTexel = (start + (columns.rows[column] - 1) * step) >> atlas.fractionBits;
        long rowsPerTexel = (texel << 32) / step + 1;
        long row = ((texel - start + step - 1) << 32) / step + 1;
        int[] events = this.events;
        int[] bucketEnd = this.bucketEnd;
        events[bucketEnd[0]++] = column;
        for (int k = 1; k <= lastTexel; k++) {
            events[bucketEnd[(int) (row >> 32)]++] = k << COLUMN_BITS | column;
            row += rowsPerTexel;
        }
    }

    void apply(int row, int[] lower, int[] upper) {
        long[] pairs = atlas.pairs;
        int[] strip = columns.strip;
        int end = bucketEnd[row];
        for (int i = row * bucketSize; i < end; i++) {
            int column = events[i] & COLUMN_MASK;
            long pair = pairs[strip[column] + (events[i] >>> COLUMN_BITS)];
            lower[column] = Pair.lower(pair);
            upper[column] = Pair.upper(pair);
        }
    }
}
