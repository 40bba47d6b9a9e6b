package org.cub3d.raycast.draw;

/**
 * Paints walls, floor and ceiling in the order in which memory likes to be written: a row at a time. Two line buffers
 * hold the current row; going outward from the horizon, only what differs from the row before is changed in them, and
 * then both are copied to the frame.
 */
final class RowPainter {
    private final View view;
    private final Columns columns;
    private final GroundAtlas groundAtlas;
    private final Runs runs;
    private final Deltas deltas;
    private final Spans spans;
    private final Ground ground;
    private final int[] lower;
    private final int[] upper;

    RowPainter(View view, Columns columns, WallAtlas wallAtlas, GroundAtlas groundAtlas, int rowCount) {
        int frameWidth = columns.rows.length;
        this.view = view;
        this.columns = columns;
        this.groundAtlas = groundAtlas;
        this.runs = new Runs(columns);
        this.deltas = new Deltas(wallAtlas, columns, rowCount);
        this.spans = new Spans(wallAtlas, columns);
        this.ground = new Ground(groundAtlas, view, frameWidth);
        this.lower = new int[frameWidth];
        this.upper = new int[frameWidth];
    }

    /** Columns whose step is at most the given one are painted by {@link Deltas}, the others by {@link Spans}. */
    void paint(int largestMagnifiedStep) {
        runs.cut(largestMagnifiedStep);
        deltas.clear();
        for (int run = 0; run < runs.count; run++) {
            if (runs.magnified[run]) {
                deltas.schedule(runs.from[run], runs.to[run]);
            }
        }
        for (int row = 0; row < view.rowCount(); row++) {
            paintRow(row);
        }
    }

    private void paintRow(int row) {
        runs.shrinkTo(row, lower, upper, groundAtlas.colors());
        deltas.apply(row, lower, upper);
        for (int run = 0; run < runs.count; run++) {
            if (!runs.magnified[run]) {
                spans.paint(row, runs.from[run], runs.to[run], lower, upper);
            }
        }
        if (!groundAtlas.isFlat()) {
            paintGroundBetweenRuns(row);
        }
        int length = columns.to - columns.from;
        System.arraycopy(upper, columns.from, view.pixels, view.upperLine(row) + columns.from, length);
        System.arraycopy(lower, columns.from, view.pixels, view.lowerLine(row) + columns.from, length);
    }

    private void paintGroundBetweenRuns(int row) {
        ground.moveTo(row);
        for (int gap = 0; gap <= runs.count; gap++) {
            int from = gap == 0 ? columns.from : runs.to[gap - 1];
            int to = gap == runs.count ? columns.to : runs.from[gap];
            if (from < to) {
                ground.paint(from, to, lower, upper);
            }
        }
    }
}
