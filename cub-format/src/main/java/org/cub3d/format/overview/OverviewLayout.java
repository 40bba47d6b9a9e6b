package org.cub3d.format.overview;

import org.cub3d.format.Size;

/**
 * The size and position of the map in an overview picture, in pixels.
 *
 * @param cellSize the width and height of a cell
 * @param captionTop the y of the middle of the caption's first line
 */
record OverviewLayout(
        double cellSize, int left, int top, int mapWidth, int mapHeight, int pictureWidth, int captionTop) {
    /** The space round the map, which holds the rulers. */
    static final int MARGIN = 48;

    /** A cell this large is outlined, so its size must be a whole number. */
    static final int MIN_CELL_SIZE_FOR_GRID = 12;

    private static final int MAX_MAP_SIZE = 1200;
    private static final int MAX_CELL_SIZE = 56;

    /** A narrower picture would have no room for the caption. */
    private static final int MIN_PICTURE_WIDTH = 760;

    private static final int CAPTION_GAP = 38;

    /** Returns the layout with the largest cells that keep the map within the size limit. */
    static OverviewLayout fitting(int columns, int rows, OverviewStyle style) {
        double largest = Math.min(MAX_CELL_SIZE, (double) MAX_MAP_SIZE / Math.max(columns, rows));
        double cellSize = largest < 1 ? largest : Math.floor(largest);
        int margin = style.showsAxes() ? MARGIN : 0;
        int width = (int) Math.ceil(columns * cellSize);
        int height = (int) Math.ceil(rows * cellSize);
        int pictureWidth = Math.max(style.showsLegend() ? MIN_PICTURE_WIDTH : 1, width + 2 * margin);
        return new OverviewLayout(cellSize, margin, margin, width, height, pictureWidth, margin + height + gap(style));
    }

    /** Returns the layout that centres the map in a picture, above a caption of a given height. */
    static OverviewLayout within(Size size, int captionHeight, int columns, int rows, OverviewStyle style) {
        int margin = style.showsAxes() ? MARGIN : 0;
        int captionTop = size.height() - captionHeight;
        int roomAcross = size.width() - 2 * margin;
        int roomDown = captionTop - gap(style) - margin;
        double largest = Math.min((double) roomAcross / columns, (double) roomDown / rows);
        double cellSize = largest < MIN_CELL_SIZE_FOR_GRID ? largest : Math.floor(largest);
        int width = Math.max(1, (int) Math.round(columns * cellSize));
        int height = Math.max(1, (int) Math.round(rows * cellSize));
        return new OverviewLayout(
                cellSize,
                margin + (roomAcross - width) / 2,
                margin + (roomDown - height) / 2,
                width,
                height,
                size.width(),
                captionTop);
    }

    private static int gap(OverviewStyle style) {
        return style.showsLegend() || style.showsAxes() ? CAPTION_GAP : 0;
    }

    /** Converts an x from cells to pixels. */
    double x(double cells) {
        return left + cells * cellSize;
    }

    double y(double cells) {
        return top + cells * cellSize;
    }

    /** Markers have a least size, so that they can be seen on any map. In a thumbnail it shrinks by this factor. */
    double markerScale() {
        return Math.min(1, Math.max(pictureWidth, captionTop) / 400.0);
    }
}
