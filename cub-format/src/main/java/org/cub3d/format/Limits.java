package org.cub3d.format;

/** How large a {@code .cub} file and its map may be. */
final class Limits {
    static final int MAX_BYTES = 32 << 20;
    static final int MAX_CELLS = 64_000_000;

    static final Fault FILE_TOO_LARGE =
            Fault.ofFile("the file is over the limit of " + (MAX_BYTES >> 20) + " MiB", "make the map smaller");

    private Limits() {}

    /** No file of real rows has more than the most here, since each takes a cell and a line ending. */
    static boolean allowsMap(int width, int height) {
        return (long) width * height <= MAX_CELLS && height <= MAX_BYTES / 2;
    }

    static Fault mapTooLarge(int width, int height) {
        return Fault.ofFile(
                "the map is " + width + "x" + height + " cells, and the limit is " + MAX_CELLS / 1_000_000
                        + " million, or " + (MAX_BYTES >> 20) + " MiB when written out",
                "use fewer rows, or shorten the longest");
    }
}
