package org.cub3d.raycast.paint;

/**
 * What each column of a band shows, and the row that is being painted, as arrays indexed by the frame's column. The two
 * lines keep their pixels from one row to the next, so the {@link NearWallPainter} writes only what changes.
 */
final class Columns {
    /** The band's first column. */
    int from;

    /** The column after the band's last. */
    int to;

    final int[] face;
    final double[] depth;

    /** How many rows the wall covers. */
    final int[] rows;

    /** Where the wall's first texel is in its sheet. */
    final int[] across;

    /** How far down the texture each row goes, in fixed-point texels. */
    final int[] step;

    /** In fog alone; see {@link Haze#clearness}. */
    final int[] clearness;

    final int[] lower;
    final int[] upper;

    /** For a painter to work out where its texels are before it fetches them. */
    final int[] indices;

    Columns(int frameWidth) {
        face = new int[frameWidth];
        depth = new double[frameWidth];
        rows = new int[frameWidth];
        across = new int[frameWidth];
        step = new int[frameWidth];
        clearness = new int[frameWidth];
        lower = new int[frameWidth];
        upper = new int[frameWidth];
        indices = new int[frameWidth];
    }

    void put(int column, long pair) {
        lower[column] = MirroredPixels.lower(pair);
        upper[column] = MirroredPixels.upper(pair);
    }
}
