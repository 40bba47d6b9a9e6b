package org.cub3d.raycast.paint;

/** The stretches of a row that no wall covers. */
final class Gaps {
    int count;
    final int[] from;
    final int[] to;

    private final Columns columns;
    private final Slices slices;

    Gaps(Columns columns, Slices slices) {
        this.columns = columns;
        this.slices = slices;
        this.from = new int[columns.face.length / 2 + 1];
        this.to = new int[from.length];
    }

    void find(int row) {
        count = 0;
        int done = columns.from;
        for (int i = 0; i < slices.count; i++) {
            Slice slice = slices.all[i];
            if (columns.rows[slice.nearEnd()] > row) {
                int edge = slice.edgeAt(row, columns.rows);
                add(done, slice.isFarAtRight ? slice.from : edge);
                done = slice.isFarAtRight ? edge : slice.to;
            }
        }
        add(done, columns.to);
    }

    private void add(int left, int right) {
        if (left < right) {
            from[count] = left;
            to[count++] = right;
        }
    }
}
