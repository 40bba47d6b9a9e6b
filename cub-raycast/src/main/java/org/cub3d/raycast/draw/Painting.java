package org.cub3d.raycast.draw;

/** Which way walls are painted. All give the same pixels; tests and benchmarks force one, to show that and to time it. */
public enum Painting {
    /** Masks for a small frame; otherwise deltas for near walls and spans for far ones. */
    FASTEST,
    /** Masks, unless the floor or ceiling is textured. */
    MASKS,
    SPANS,
    /** Deltas wherever a texel is at least a pixel tall. */
    DELTAS;

    /** Up to this many pixels, a frame is painted faster by masks. */
    private static final int SMALL_FRAME = 320 * 240;
    /** A texel at least this many pixels tall is cheaper as one change than as that many samples. */
    private static final int MAGNIFIED = 3;

    boolean masks(int pixels) {
        return this == MASKS || (this == FASTEST && pixels <= SMALL_FRAME);
    }

    /** The largest step of a column that {@link Deltas} paints. */
    int largestMagnifiedStep(int oneTexel) {
        return switch (this) {
            case SPANS -> 0;
            case DELTAS -> oneTexel;
            case FASTEST, MASKS -> oneTexel / MAGNIFIED;
        };
    }
}
