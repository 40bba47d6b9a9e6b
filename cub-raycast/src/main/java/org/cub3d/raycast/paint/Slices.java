package org.cub3d.raycast.paint;

import java.util.Arrays;

/** The slices of a band that reach the current row, from left to right. */
final class Slices {
    final Slice[] all;
    int count;

    private final Columns columns;

    Slices(Columns columns) {
        WallSheet none = new WallSheet();
        this.columns = columns;
        this.all = new Slice[columns.face.length];
        Arrays.setAll(all, i -> new Slice(none));
    }

    void add(int from, int to, WallSheet sheet, int label) {
        Slice slice = all[count++];
        slice.from = from;
        slice.to = to;
        slice.isFarAtRight = columns.depth[to - 1] > columns.depth[from];
        slice.sheet = sheet;
        slice.label = label;
        slice.edges = -1;
    }

    void dropEmpty() {
        int kept = 0;
        for (int i = 0; i < count; i++) {
            Slice slice = all[i];
            if (slice.from < slice.to) {
                all[i] = all[kept];
                all[kept++] = slice;
            }
        }
        count = kept;
    }
}
