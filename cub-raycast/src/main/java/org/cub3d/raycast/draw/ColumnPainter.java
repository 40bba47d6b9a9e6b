package org.cub3d.raycast.draw;

/** Paints a small frame with a plain floor. All of it stays in the cache, so writing down the columns costs little. */
final class ColumnPainter {
    private final View view;
    private final Columns columns;
    private final Stage stage;
    private final Row row = new Row();

    ColumnPainter(Stage stage, View view, Columns columns) {
        this.stage = stage;
        this.view = view;
        this.columns = columns;
    }

    void paint() {
        for (int number = view.rowCount() - 1; number >= 0; number--) {
            row.moveTo(view, number);
            row.fill(stage.ground().colors(), columns.from, columns.to);
        }
        for (int column = columns.from; column < columns.to; column++) {
            paintWall(column);
        }
    }

    /** Starts from row 0, where the filling ended. */
    private void paintWall(int column) {
        int[] pixels = view.pixels;
        long[] pairs = stage.walls().pairs;
        int fractionBits = stage.walls().fractionBits;
        int width = view.width;
        int strip = columns.strip[column];
        int stride = columns.stride[column];
        int step = columns.step[column];
        int position = columns.start[column];
        int lower = row.lowerLine + column;
        int upper = row.upperLine + column;
        for (int left = columns.rows[column]; left > 0; left--) {
            long pair = pairs[strip + (position >> fractionBits) * stride];
            pixels[upper] = Pair.upper(pair);
            pixels[lower] = Pair.lower(pair);
            position += step;
            upper -= width;
            lower += width;
        }
    }
}
