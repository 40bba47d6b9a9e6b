package org.cub3d.raycast.draw;

/**
 * The stretches of a row that are wall. The columns are cut into runs whose height rises and then falls; going outward
 * from the horizon, such a run only ever shrinks from its ends, so no painter has to test a pixel.
 */
final class Runs {
    final int[] from;
    final int[] to;
    /** Whether the run's texels are tall enough for {@link Deltas}. */
    final boolean[] magnified;

    int count;

    private final Columns columns;

    Runs(Columns columns, Capacity capacity) {
        this.columns = columns;
        this.from = new int[capacity.bandWidth()];
        this.to = new int[capacity.bandWidth()];
        this.magnified = new boolean[capacity.bandWidth()];
    }

    /** Cuts the band into runs. A column is magnified if its step is at most the given one. */
    void cut(int largestMagnifiedStep) {
        int[] rows = columns.rows;
        count = 0;
        int column = columns.from;
        while (column < columns.to) {
            boolean isMagnified = columns.step[column] <= largestMagnifiedStep;
            boolean falling = false;
            from[count] = column++;
            while (column < columns.to
                    && (columns.step[column] <= largestMagnifiedStep) == isMagnified
                    && !(falling && rows[column] > rows[column - 1])) {
                falling |= rows[column] < rows[column - 1];
                column++;
            }
            to[count] = column;
            magnified[count++] = isMagnified;
        }
    }

    /** Drops the columns whose walls end before a row. */
    void shrinkTo(int row) {
        int kept = 0;
        for (int run = 0; run < count; run++) {
            int left = columns.firstWall(row, from[run], to[run]);
            int right = columns.endOfWalls(row, left, to[run]);
            if (left < right) {
                from[kept] = left;
                to[kept] = right;
                magnified[kept++] = magnified[run];
            }
        }
        count = kept;
    }
}
