package org.cub3d.raycast.paint;

/** Paints a slice by looking up every pixel, which suits texels that are about as small as pixels. */
final class FarWallPainter {
    /** The JIT's vector loops take about this many columns to repay their set-up. */
    private static final int WIDE = 32;

    private final View view;
    private final Materials materials;
    private final Columns columns;

    FarWallPainter(View view, Materials materials, Columns columns) {
        this.view = view;
        this.materials = materials;
        this.columns = columns;
    }

    void paint(Slice slice, int firstRow, int endRow) {
        for (int row = firstRow; row < endRow && slice.shrinkTo(row, columns.rows); row++) {
            if (view.haze.isOn || endRow > view.wholeRows) {
                paintThroughLines(slice, row);
            } else if (slice.to - slice.from >= WIDE) {
                paintRow(slice, row);
            } else {
                for (int column = slice.from; column < slice.to; column++) {
                    paintColumn(slice.sheet, column, row, Math.min(endRow, columns.rows[column]));
                }
                return;
            }
        }
    }

    /** The way that always works: for fog, and where pitch has put one of a row's lines outside the frame. */
    private void paintThroughLines(Slice slice, int row) {
        findTexels(slice, row);
        lookUp(slice, columns.upper, 0, columns.lower, 0);
        if (view.haze.isOn) {
            view.haze.mixWalls(columns, slice.from, slice.to);
        }
        view.copyRow(row, columns, slice.from, slice.to);
    }

    private void paintRow(Slice slice, int row) {
        findTexels(slice, row);
        lookUp(slice, view.frame.pixels(), view.upperStart(row), view.frame.pixels(), view.lowerStart(row));
    }

    /** Indices first and look-ups after: the JIT vectorises this loop, and could not if it held the look-up. */
    private void findTexels(Slice slice, int row) {
        int[] across = columns.across;
        int[] step = columns.step;
        int[] indices = columns.indices;
        int halfPixels = view.halfPixelsOut(row);
        int bits = materials.fractionBits + 1;
        int horizon = slice.sheet.horizon(bits);
        for (int column = slice.from, to = slice.to; column < to; column++) {
            indices[column] = across[column] + ((horizon + halfPixels * step[column]) >>> bits);
        }
    }

    private void lookUp(Slice slice, int[] upper, int upperStart, int[] lower, int lowerStart) {
        int[] indices = columns.indices;
        long[] pairs = slice.sheet.pairs;
        for (int column = slice.from, to = slice.to; column < to; column++) {
            long pair = pairs[indices[column]];
            upper[upperStart + column] = MirroredPixels.upper(pair);
            lower[lowerStart + column] = MirroredPixels.lower(pair);
        }
    }

    /** As a textbook does it, but up and down at once. */
    private void paintColumn(WallSheet sheet, int column, int firstRow, int endRow) {
        int[] pixels = view.frame.pixels();
        long[] pairs = sheet.pairs;
        int width = view.width;
        int bits = materials.fractionBits + 1;
        int across = columns.across[column];
        int step = columns.step[column];
        int position = sheet.horizon(bits) + view.halfPixelsOut(firstRow) * step;
        int upper = view.upperStart(firstRow) + column;
        int end = view.lowerStart(endRow) + column;
        for (int lower = view.lowerStart(firstRow) + column; lower < end; lower += width) {
            long pair = pairs[across + (position >>> bits)];
            pixels[upper] = MirroredPixels.upper(pair);
            pixels[lower] = MirroredPixels.lower(pair);
            position += 2 * step;
            upper -= width;
        }
    }
}
