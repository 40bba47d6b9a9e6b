package org.cub3d.raycast.draw;

/**
 * The wall in each column of a band, as arrays indexed by the frame's column. This is the contract between casting and
 * painting, and the reason that all painters agree: a column shows {@link #texelIndex} in its first {@link #rows} rows.
 */
final class Columns {
    /** The band's first column. */
    int from;
    /** The column after the band's last. */
    int to;

    final int[] face;
    final double[] depth;
    /** How many {@link Row}s the wall covers. */
    final int[] rows;
    /** Where the texture column starts in the {@link WallAtlas}, and how far apart its texels lie there. */
    final int[] strip;

    final int[] stride;
    /** How far along the strip row 0 is, and how much further each next row, in fixed-point texels. */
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

    int texelIndex(int column, int row, int fractionBits) {
        return strip[column] + ((start[column] + row * step[column]) >> fractionBits) * stride[column];
    }

    /** The first column of a range whose wall reaches a row, or the range's end. */
    int firstWall(int row, int left, int right) {
        int column = left;
        while (column < right && rows[column] <= row) {
            column++;
        }
        return column;
    }

    /** The column after the last one of a range whose wall reaches a row, or the range's start. */
    int endOfWalls(int row, int left, int right) {
        int end = right;
        while (end > left && rows[end - 1] <= row) {
            end--;
        }
        return end;
    }
}
