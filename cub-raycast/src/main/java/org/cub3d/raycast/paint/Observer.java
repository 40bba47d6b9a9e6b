package org.cub3d.raycast.paint;

import java.util.Arrays;
import org.cub3d.raycast.Labels;

/** Writes depths and labels. A wall's are the same all the way down, so from row to row only the ground changes. */
final class Observer {
    private final View view;
    private final Columns columns;
    private final Slices slices;
    private final Gaps gaps;
    private final float[] depths;
    private final int[] lowerLabels;
    private final int[] upperLabels;

    Observer(View view, Columns columns, Slices slices) {
        this.view = view;
        this.columns = columns;
        this.slices = slices;
        this.gaps = new Gaps(columns, slices);
        this.depths = new float[columns.face.length];
        this.lowerLabels = new int[depths.length];
        this.upperLabels = new int[depths.length];
    }

    void observe() {
        for (int i = 0; i < slices.count; i++) {
            observeWall(slices.all[i]);
        }
        for (int row = 0; row < view.rowCount; row++) {
            observe(row);
        }
    }

    private void observe(int row) {
        float groundDepth = (float) (view.cellsPerPixel(row) * view.focalLength);
        gaps.find(row);
        for (int i = 0; i < gaps.count; i++) {
            Arrays.fill(depths, gaps.from[i], gaps.to[i], groundDepth);
            Arrays.fill(lowerLabels, gaps.from[i], gaps.to[i], Labels.FLOOR);
            Arrays.fill(upperLabels, gaps.from[i], gaps.to[i], Labels.CEILING);
        }
        if (view.depths != null) {
            view.copyRow(row, depths, depths, view.depths, columns.from, columns.to);
        }
        if (view.labels != null) {
            view.copyRow(row, upperLabels, lowerLabels, view.labels, columns.from, columns.to);
        }
    }

    private void observeWall(Slice slice) {
        for (int column = slice.from; column < slice.to; column++) {
            depths[column] = (float) columns.depth[column];
            lowerLabels[column] = slice.label;
            upperLabels[column] = slice.label;
        }
    }
}
