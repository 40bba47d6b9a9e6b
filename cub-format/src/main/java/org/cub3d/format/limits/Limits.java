package org.cub3d.format.limits;

/** The limits on the size of a {@code .cub} file and its map, as {@code docs/format.md} states them. */
public final class Limits {
    public static final int MAX_FILE_BYTES = 32 << 20;
    public static final int MAX_CELLS = 64_000_000;
    public static final int MAX_LAMPS = 250_000;

    /** A row that is not blank takes at least two bytes: one cell and a line ending. */
    private static final int MAX_ROWS = MAX_FILE_BYTES / 2;

    private Limits() {}

    public static boolean allowsMap(int width, int height) {
        return (long) width * height <= MAX_CELLS && height <= MAX_ROWS;
    }
}
