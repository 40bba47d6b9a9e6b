package org.cub3d.raycast.draw;

/**
 * The wall in each column of a band, as arrays indexed by the frame's column. This is the contract between casting and
 * painting, and the reason that all painters agree. For every {@code row < rows[column]}, the column shows
 *
 * <pre>{@code atlas.pairs[strip + ((start + row * step) >> atlas.fractionBits) * stride]}</pre>
 */
final class Columns {
    /** The band's first column. */
    int from;
    /** The column after the band's last. */
    int to;

    final int[] face;
    final double[] depth;
    final int[] rows;
    final int[] strip;
    final int[] stride;
    final int[] start;
    final int[] step;

    Columns(int frameWidth) {
        face = new int[frameWidth];
        depth = new double[frameWidth];
        rows = new int[frameWidth];
        strip = new int[frameWidth];
        stride = new int[frameWidth];
        start = new int[frameWidth];
        step = new int[frameWidth];
    }
}
