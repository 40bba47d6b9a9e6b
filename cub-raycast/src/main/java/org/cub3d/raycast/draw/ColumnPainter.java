package org.cub3d.raycast.draw;

import java.util.Arrays;

/** Paints a small frame with a plain floor. All of it stays in the cache, so writing down the columns costs little. */
final class ColumnPainter {
    private final View view;
    private final Columns columns;
    private final WallAtlas wallAtlas;
    private final GroundAtlas groundAtlas;

    ColumnPainter(View view, Columns columns, WallAtlas wallAtlas, GroundAtlas groundAtlas) {
        this.view = view;
        this.columns = columns;
        this.wallAtlas = wallAtlas;
        this.groundAtlas = groundAtlas;
    }

    void paint() {
        for (int row = 0; row < view.rowCount(); row++) {
            fillLine(view.upperLine(row), Pair.upper(groundAtlas.colors()));
            fillLine(view.lowerLine(row), Pair.lower(groundAtlas.colors()));
        }
        for (int column = columns.from; column < columns.to; column++) {
            paintWall(column);
        }
    }

    private void fillLine(int line, int color) {
        Arrays.fill(view.pixels, line + columns.from, line + columns.to, color);
    }

    private void paintWall(int column) {
        int[] pixels = view.pixels;
        long[] pairs = wallAtlas.pairs;
        int fractionBits = wallAtlas.fractionBits;
        int width = view.width;
        int strip = columns.strip[column];
        int step = columns.step[column];
        int position = columns.start[column];
        int lower = view.lowerLine(0) + column;
        int upper = view.upperLine(0) + column;
        for (int left = columns.rows[column]; left > 0; left--) {
            long pair = pairs[strip + (position >> fractionBits)];
            pixels[upper] = Pair.upper(pair);
            pixels[lower] = Pair.lower(pair);
            position += step;
            upper -= width;
            lower += width;
        }
    }
}
