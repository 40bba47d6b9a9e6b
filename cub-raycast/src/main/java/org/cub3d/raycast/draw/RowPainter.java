package org.cub3d.raycast.draw;

/**
 * Paints walls, floor and ceiling in the order in which memory likes to be written: a row at a time, outward from the
 * horizon, and every pixel once. A row is some {@link Runs} of wall, with ground between them.
 */
final class RowPainter {
    private final View view;
    private final Columns columns;
    private final Row row = new Row();
    private final Runs runs;
    private final Deltas deltas;
    private final Spans spans;
    private final Ground ground;

    RowPainter(Stage stage, View view, Columns columns, Capacity capacity) {
        this.view = view;
        this.columns = columns;
        this.runs = new Runs(columns, capacity);
        this.deltas = new Deltas(stage.walls(), columns, capacity);
        this.spans = new Spans(stage.walls(), columns, capacity);
        this.ground = new Ground(stage.ground(), view, capacity);
    }

    /** Columns whose step is at most the given one are painted by {@link Deltas}, the others by {@link Spans}. */
    void paint(int largestMagnifiedStep) {
        runs.cut(largestMagnifiedStep);
        deltas.clear(view.rowCount());
        for (int column = columns.from; column < columns.to; column++) {
            if (columns.step[column] <= largestMagnifiedStep && columns.rows[column] > 0) {
                deltas.schedule(column);
            }
        }
        for (int number = 0; number < view.rowCount(); number++) {
            row.moveTo(view, number);
            runs.shrinkTo(number);
            deltas.advanceTo(number);
            ground.moveTo(number);
            paintRow();
        }
    }

    private void paintRow() {
        int painted = columns.from;
        for (int run = 0; run < runs.count; run++) {
            ground.paint(row, painted, runs.from[run]);
            painted = runs.to[run];
            if (runs.magnified[run]) {
                deltas.paint(row, runs.from[run], painted);
            } else {
                spans.paint(row, runs.from[run], painted);
            }
        }
        ground.paint(row, painted, columns.to);
    }
}
