package org.cub3d.raycast.paint;

import java.util.Arrays;
import org.cub3d.raycast.Labels;

/**
 * Writes depths and labels. A wall's are the same all the way down, so each line is stretches of one array, with ground
 * between. Three frames' worth is more than a cache holds, so each goes from top to bottom, as memory is read ahead.
 */
final class Observer {
    private final View view;
    private final Columns columns;
    private final Slices slices;
    private final Gaps gaps;
    private final float[] wallDepths;
    private final int[] wallLabels;

    Observer(View view, Columns columns, Slices slices) {
        this.view = view;
        this.columns = columns;
        this.slices = slices;
        this.gaps = new Gaps(columns, slices);
        this.wallDepths = new float[columns.face.length];
        this.wallLabels = new int[wallDepths.length];
    }

    void observe() {
        for (int i = 0; i < slices.count; i++) {
            Slice slice = slices.all[i];
            for (int column = slice.from; column < slice.to; column++) {
                wallDepths[column] = (float) columns.depth[column];
                wallLabels[column] = slice.label;
            }
        }
        for (int y = 0; y < view.height && view.depths != null; y++) {
            float depth = (float) (view.cellsPerPixel(view.rowOf(y)) * view.focalLength);
            int start = copyWalls(y, wallDepths, view.depths);
            for (int i = 0; i < gaps.count; i++) {
                Arrays.fill(view.depths, start + gaps.from[i], start + gaps.to[i], depth);
            }
        }
        for (int y = 0; y < view.height && view.labels != null; y++) {
            int start = copyWalls(y, wallLabels, view.labels);
            for (int i = 0; i < gaps.count; i++) {
                Arrays.fill(
                        view.labels,
                        start + gaps.from[i],
                        start + gaps.to[i],
                        y >= view.firstLower ? Labels.FLOOR : Labels.CEILING);
            }
        }
    }

    /** Finds a line's gaps, and returns where it starts. */
    @SuppressWarnings("SuspiciousSystemArraycopy") // So that ints and floats can share it.
    private int copyWalls(int y, Object walls, Object into) {
        gaps.find(view.rowOf(y));
        System.arraycopy(walls, columns.from, into, y * view.width + columns.from, columns.to - columns.from);
        return y * view.width;
    }
}
