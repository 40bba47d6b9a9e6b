package org.cub3d.raycast.paint.pixel;

/**
 * Packs two opaque colours into a long: one for a pixel below the horizon, and one for its mirror image above. Wall and
 * ground textures are stored as such pairs, so that one look-up colours two pixels.
 */
public final class PixelPair {
    private static final long OPAQUE = 0xFF000000_FF000000L;
    private static final long EVERY_OTHER_BYTE = 0x00FF00FF_00FF00FFL;

    private PixelPair() {}

    public static long of(int lower, int upper) {
        return OPAQUE | ((long) upper << 32) | Integer.toUnsignedLong(lower);
    }

    public static int lower(long pair) {
        return (int) pair;
    }

    public static int upper(long pair) {
        return (int) (pair >>> 32);
    }

    /** Darkens both colours to three quarters, rounding each channel down. */
    public static long shade(long pair) {
        // With a spare byte above each channel, one multiplication handles four channels.
        long redAndBlue = (((pair & EVERY_OTHER_BYTE) * 3) >>> 2) & EVERY_OTHER_BYTE;
        long alphaAndGreen = ((((pair >>> 8) & EVERY_OTHER_BYTE) * 3) >>> 2) & EVERY_OTHER_BYTE;
        return OPAQUE | redAndBlue | (alphaAndGreen << 8);
    }
}
