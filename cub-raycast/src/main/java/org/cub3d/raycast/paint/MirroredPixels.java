package org.cub3d.raycast.paint;

/** A pixel below the horizon and its mirror above, in one long, so that one look-up serves both. */
final class MirroredPixels {
    static final long EVERY_OTHER_BYTE = 0x00FF00FF_00FF00FFL;

    private static final long OPAQUE = 0xFF000000_FF000000L;

    private MirroredPixels() {}

    static long of(int lower, int upper) {
        return OPAQUE | (long) upper << 32 | Integer.toUnsignedLong(lower);
    }

    /** Each channel is rounded down. */
    static long threeQuarters(long pair) {
        return OPAQUE
                | (((pair & EVERY_OTHER_BYTE) * 3) >>> 2 & EVERY_OTHER_BYTE)
                | (((pair >>> 8 & EVERY_OTHER_BYTE) * 3) >>> 2 & EVERY_OTHER_BYTE) << 8;
    }

    static int lower(long pair) {
        return (int) pair;
    }

    static int upper(long pair) {
        return (int) (pair >>> 32);
    }
}
