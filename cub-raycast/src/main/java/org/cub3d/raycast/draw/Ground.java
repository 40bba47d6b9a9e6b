package org.cub3d.raycast.draw;

import org.cub3d.raycast.draw.GroundAtlas.Table;

/**
 * Paints the floor and ceiling. A whole row is at one depth, so its points on the map are evenly spaced. Only
 * their place within a cell matters: that is a 32-bit fraction, and overflow does the tiling.
 */
final class Ground {
    private static final double ONE_CELL = 0x1p32;
    /** As much of a fraction as can be multiplied by a texture's side, up to 4096, within an int. */
    private static final int KEPT_BITS = 19;

    private final GroundAtlas atlas;
    private final View view;
    /** 0, 1, 2 and so on: the JIT vectorises a loop that loads its counter, but not one that multiplies by it. */
    private final int[] counting;

    private final int[] indices;
    private int firstX;
    private int firstY;
    private int stepX;
    private int stepY;

    Ground(GroundAtlas atlas, View view, Capacity capacity) {
        int frameWidth = capacity.frameWidth();
        this.atlas = atlas;
        this.view = view;
        this.counting = new int[frameWidth];
        this.indices = new int[frameWidth];
        for (int column = 0; column < frameWidth; column++) {
            counting[column] = column;
        }
    }

    void moveTo(int row) {
        if (atlas.isFlat()) {
            return;
        }
        double cellsPerPixel = 0.5 / (row + view.firstRowOffset());
        double depth = cellsPerPixel * view.focalLength;
        firstX = fraction(view.x + depth * view.rayX(view.slope(0)));
        firstY = fraction(view.y + depth * view.rayY(view.slope(0)));
        stepX = fraction(-view.forwardY * cellsPerPixel);
        stepY = fraction(view.forwardX * cellsPerPixel);
    }

    void paint(Row row, int from, int to) {
        if (from == to) {
            return;
        }
        if (atlas.isFlat()) {
            row.fill(atlas.colors(), from, to);
        } else if (atlas.isOneTable()) {
            paint(atlas.floor, from, to, row.upperLine, row.lowerLine);
        } else {
            paint(atlas.ceiling, from, to, row.upperLine, row.upperLine);
            paint(atlas.floor, from, to, row.lowerLine, row.lowerLine);
        }
    }

    private void paint(Table table, int from, int to, int upperLine, int lowerLine) {
        int[] counting = this.counting;
        int[] indices = this.indices;
        int width = table.width();
        int height = table.height();
        for (int column = from; column < to; column++) {
            int textureX = scale(firstX + counting[column] * stepX, width);
            int textureY = scale(firstY + counting[column] * stepY, height);
            indices[column] = textureY * width + textureX;
        }
        Pair.lookUp(table.pairs(), indices, from, to, view.pixels, upperLine, lowerLine);
    }

    private static int fraction(double cells) {
        return (int) (long) (cells * ONE_CELL);
    }

    private static int scale(int fraction, int side) {
        return ((fraction >>> (32 - KEPT_BITS)) * side) >>> KEPT_BITS;
    }
}
