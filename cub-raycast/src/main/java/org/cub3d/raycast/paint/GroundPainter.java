package org.cub3d.raycast.paint;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Paints the floor and ceiling. A whole row is at one depth, so its points on the map are evenly spaced. Only their
 * place within a cell matters: that is a 32-bit fraction, and overflow does the tiling.
 */
final class GroundPainter {
    private static final double ONE_CELL = 0x1p32;

    /** As much of a fraction as can be multiplied by a texture's side, up to 4096, within an int. */
    private static final int KEPT_BITS = 19;

    private final View view;
    private final Materials materials;
    private final Columns columns;
    private final Gaps gaps;
    /** Lines of its own: the walls' must keep their pixels. */
    private final int[] lower;

    private final int[] upper;

    /** 0, 1, 2 and so on: the JIT vectorises a loop that loads its counter, but not one that multiplies by it. */
    private final int[] counting;

    private GroundSheet floor;
    private GroundSheet ceiling;
    private int clearness;
    private int firstX;
    private int firstY;
    private int stepX;
    private int stepY;

    GroundPainter(View view, Materials materials, Columns columns, Slices slices) {
        this.view = view;
        this.gaps = new Gaps(columns, slices);
        this.lower = new int[columns.face.length];
        this.upper = new int[columns.face.length];
        this.materials = materials;
        this.columns = columns;
        this.counting = IntStream.range(0, columns.face.length).toArray();

        this.floor = materials.floor;
        this.ceiling = materials.ceiling;
    }

    /** Paints some rows, except where a wall will cover them all. */
    void paint(int firstRow, int endRow) {
        if (materials.floor.isPlain() && materials.ceiling.isPlain()) {
            fill(firstRow, endRow);
            return;
        }
        gaps.find(endRow - 1);
        for (int row = firstRow; row < endRow; row++) {
            moveTo(row);
            for (int i = 0; i < gaps.count; i++) {
                paint(row, gaps.from[i], gaps.to[i]);
            }
        }
    }

    private void fill(int firstRow, int endRow) {
        int[] pixels = view.frame.pixels();
        long colors = materials.floor.pairs[0];
        int top = view.clampLine(view.firstUpper + 1 - endRow);
        int aboveEnd = view.clampLine(view.firstUpper + 1 - firstRow);
        int below = view.clampLine(view.firstLower + firstRow);
        int bottom = view.clampLine(view.firstLower + endRow);
        int width = view.width;
        if (!view.haze.isOn && columns.to - columns.from == width) {
            Arrays.fill(pixels, top * width, aboveEnd * width, MirroredPixels.upper(colors));
            Arrays.fill(pixels, below * width, bottom * width, MirroredPixels.lower(colors));
            return;
        }
        for (int y = top; y < aboveEnd; y++) {
            Arrays.fill(
                    pixels,
                    y * width + columns.from,
                    y * width + columns.to,
                    MirroredPixels.upper(faded(colors, view.firstUpper - y)));
        }
        for (int y = below; y < bottom; y++) {
            Arrays.fill(
                    pixels,
                    y * width + columns.from,
                    y * width + columns.to,
                    MirroredPixels.lower(faded(colors, y - view.firstLower)));
        }
    }

    private long faded(long colors, int row) {
        return view.haze.isOn
                ? view.haze.mix(colors, view.haze.clearness(view.cellsPerPixel(row) * view.focalLength))
                : colors;
    }

    private void moveTo(int row) {
        double cellsPerPixel = view.cellsPerPixel(row);
        double depth = cellsPerPixel * view.focalLength;
        // A pixel covers 2 * depth times more floor in depth than across, and the mean of the two picks the copy.
        double footprint = cellsPerPixel * Math.sqrt(Math.max(1, 2 * depth));
        floor = materials.floor.sizedFor(footprint);
        ceiling = materials.ceiling.sizedFor(footprint);
        clearness = view.haze.clearness(depth);
        firstX = fraction(view.x + depth * view.rayX(view.slope(0)));
        firstY = fraction(view.y + depth * view.rayY(view.slope(0)));
        stepX = fraction(-view.forwardY * cellsPerPixel);
        stepY = fraction(view.forwardX * cellsPerPixel);
    }

    private void paint(int row, int from, int to) {
        lookUp(floor, from, to, lower);
        if (ceiling != floor) {
            lookUp(ceiling, from, to, upper); // Its lower pixels are its upper ones.
        }
        if (clearness < Haze.CLEAR) {
            view.haze.mixLine(lower, from, to, clearness);
            view.haze.mixLine(upper, from, to, clearness);
        }
        view.copyRow(row, upper, lower, from, to);
    }

    /** Indices first and look-ups after: the JIT vectorises the first loop, and could not if it held the look-up. */
    private void lookUp(GroundSheet sheet, int from, int to, int[] lower) {
        int[] counting = this.counting;
        int[] indices = columns.indices;
        int[] upper = this.upper;
        long[] pairs = sheet.pairs;
        int width = sheet.width;
        int height = sheet.height;
        for (int column = from; column < to; column++) {
            indices[column] = scale(firstY + counting[column] * stepY, height) * width
                    + scale(firstX + counting[column] * stepX, width);
        }
        for (int column = from; column < to; column++) {
            long pair = pairs[indices[column]];
            upper[column] = MirroredPixels.upper(pair);
            lower[column] = MirroredPixels.lower(pair);
        }
    }

    private static int fraction(double cells) {
        return (int) (long) (cells * ONE_CELL);
    }

    private static int scale(int fraction, int side) {
        return ((fraction >>> (32 - KEPT_BITS)) * side) >>> KEPT_BITS;
    }
}
