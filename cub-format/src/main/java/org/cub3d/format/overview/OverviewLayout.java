package org.cub3d.format.overview;

/**
 * The size and position of the map in an overview picture, in pixels.
 *
 * @param cellSize the width and height of a cell. It is a whole number, or less than 1 for a very large map
 */
record OverviewLayout(double cellSize, int mapWidth, int mapHeight) {
    /** The space to the left of the map and above it, which holds the rulers. The right margin is at least as wide. */
    static final int MARGIN = 48;

    private static final int MAX_MAP_SIZE = 1200;
    private static final int MAX_CELL_SIZE = 56;

    /** A narrower picture would have no room for the caption. */
    private static final int MIN_PICTURE_WIDTH = 760;

    private static final int CAPTION_GAP = 38;

    /** Returns the layout with the largest cells that keep the map within the size limit. */
    static OverviewLayout fitting(int columns, int rows) {
        double largest = Math.min(MAX_CELL_SIZE, (double) MAX_MAP_SIZE / Math.max(columns, rows));
        double cellSize = largest < 1 ? largest : Math.floor(largest);
        return new OverviewLayout(cellSize, (int) Math.ceil(columns * cellSize), (int) Math.ceil(rows * cellSize));
    }

    int pictureWidth() {
        return Math.max(MIN_PICTURE_WIDTH, mapWidth + 2 * MARGIN);
    }

    /** Returns the y of the middle of the caption's first line. */
    int captionTop() {
        return MARGIN + mapHeight + CAPTION_GAP;
    }

    /** Converts an x or a y from cells to pixels. */
    double toPixels(double cells) {
        return MARGIN + cells * cellSize;
    }

    /** Returns the x of the middle of a column, or the y of the middle of a row. */
    double centerOf(int columnOrRow) {
        return toPixels(columnOrRow + 0.5);
    }
}
