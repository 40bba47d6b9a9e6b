package org.cub3d.raycast.draw;

/** A pixel below the horizon and its mirror above, in one long, so that one look-up serves both. */
final class Pair {
    private static final long OPAQUE = 0xFF000000_FF000000L;

    private Pair() {}

    static long of(int lower, int upper) {
        return OPAQUE | (long) upper << 32 | Integer.toUnsignedLong(lower);
    }

    static int lower(long pair) {
        return (int) pair;
    }

    static int upper(long pair) {
        return (int) (pair >>> 32);
    }

    /**
     * Fills a stretch of two lines from a table of pairs. The lower line passes through {@code indices}, which it
     * overwrites: a loop that writes to both lines of the frame is a fifth slower.
     */
    static void lookUp(long[] pairs, int[] indices, int from, int to, int[] pixels, int upperLine, int lowerLine) {
        for (int column = from; column < to; column++) {
            long pair = pairs[indices[column]];
            pixels[upperLine + column] = upper(pair);
            indices[column] = lower(pair);
        }
        System.arraycopy(indices, from, pixels, lowerLine + from, to - from);
    }
}
