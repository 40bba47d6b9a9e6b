package org.cub3d.raycast.paint;

/**
 * Paints a slice by its changes, which suits texels that are several pixels tall.
 *
 * <p>The <em>edge</em> between two rows of texels is a straight line on the screen. Row by row, it comes into the slice
 * at the far end and sweeps to the near one. The columns that it has passed show the outer texel, so those that it
 * passes in this row are the only ones to write, and they lie side by side.
 */
final class NearWallPainter {
    private final View view;
    private final Materials materials;
    private final Columns columns;

    /** For each edge of each slice, the next column that it will pass. */
    private final int[] nextColumns;

    private int used;

    NearWallPainter(View view, Materials materials, Columns columns) {
        this.view = view;
        this.materials = materials;
        this.columns = columns;
        this.nextColumns = new int[8 * columns.face.length + 4096];
    }

    void clear() {
        used = 0;
    }

    /** Takes a slice on, if its texels are at least a row tall and there is room. */
    void adopt(Slice slice) {
        int edges = slice.sheet.foldedHeight();
        if (columns.step[slice.farEnd()] <= 1 << materials.fractionBits && used + edges <= nextColumns.length) {
            slice.edges = used;
            slice.firstEdge = 0;
            slice.endOfEdges = 0;
            used += edges;
        }
    }

    /** The slice's columns of the two lines keep their pixels from one row to the next. */
    void paint(Slice slice, int firstRow, int endRow) {
        for (int row = firstRow; row < endRow && slice.shrinkTo(row, columns.rows); row++) {
            moveEdges(slice, row);
            view.copyRow(row, columns, slice.from, slice.to);
        }
    }

    private void moveEdges(Slice slice, int row) {
        WallSheet sheet = slice.sheet;
        int bits = materials.fractionBits + 1;
        long halfPixels = view.halfPixelsOut(row);
        int far = slice.farEnd();
        int toNear = slice.isFarAtRight ? -1 : 1;
        int pastNear = slice.nearEnd() + toNear;
        int outermost = Math.min(
                sheet.foldedHeight() - 1, (int) ((sheet.horizon(bits) + halfPixels * columns.step[far]) >> bits));
        while (slice.endOfEdges <= outermost) {
            nextColumns[slice.edges + slice.endOfEdges++] = far;
        }
        for (int edge = slice.firstEdge; edge < slice.endOfEdges; edge++) {
            long distance = ((long) edge << bits) - sheet.horizon(bits);
            int column = nextColumns[slice.edges + edge];
            column = sweep(
                    sheet.pairs,
                    edge,
                    slice.isFarAtRight ? Math.min(column, far) : Math.max(column, far),
                    pastNear,
                    toNear,
                    halfPixels,
                    distance);
            nextColumns[slice.edges + edge] = column;
            slice.firstEdge += column == pastNear ? 1 : 0;
        }
    }

    private int sweep(long[] pairs, int edge, int from, int end, int toNear, long halfPixels, long distance) {
        int[] step = columns.step;
        int[] across = columns.across;
        int column = from;
        // A loop for each way: the JIT drops its checks only from one whose stride is a constant.
        if (toNear > 0) {
            for (; column < end && halfPixels * step[column] >= distance; column++) {
                put(column, pairs[across[column] + edge]);
            }
        } else {
            for (; column > end && halfPixels * step[column] >= distance; column--) {
                put(column, pairs[across[column] + edge]);
            }
        }
        return column;
    }

    private void put(int column, long pair) {
        columns.put(column, view.haze.isOn ? view.haze.mix(pair, columns.clearness[column]) : pair);
    }
}
