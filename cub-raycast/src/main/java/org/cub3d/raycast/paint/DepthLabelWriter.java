package org.cub3d.raycast.paint;

import java.util.Arrays;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.Gaps;
import org.cub3d.raycast.paint.wall.Slice;
import org.cub3d.raycast.paint.wall.Slices;
import org.cub3d.raycast.paint.wall.WallColumns;

/**
 * Writes the depth and the label of every pixel of wall and ground. A wall has the same depth and label all the way
 * down a column, so each row is a copy of one array, with the ground's values filled into the gaps between walls.
 *
 * <p>The pixels, depths and labels of a frame do not fit in the cache together. So it fills one array at a time, from
 * top to bottom, which lets the CPU prefetch it.
 */
final class DepthLabelWriter {
    private final View view;
    private final Canvas canvas;
    private final WallColumns columns;
    private final Slices slices;
    private final Gaps gaps;

    // Indexed by column.
    private final float[] wallDepths;
    private final int[] wallLabels;

    DepthLabelWriter(View view, WallColumns columns, Slices slices) {
        this.view = view;
        this.canvas = view.canvas;
        this.columns = columns;
        this.slices = slices;
        this.gaps = new Gaps(columns, slices);
        this.wallDepths = new float[columns.maxWidth()];
        this.wallLabels = new int[columns.maxWidth()];
    }

    /** Writes whichever of the two arrays the canvas has. It reads whole slices, so it runs before painting. */
    void write() {
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            for (int column = slice.from(); column < slice.to(); column++) {
                wallDepths[column] = (float) columns.depth(column);
                wallLabels[column] = slice.label();
            }
        }
        float[] depths = canvas.depths();
        if (depths != null) {
            writeDepths(depths);
        }
        int[] labels = canvas.labels();
        if (labels != null) {
            writeLabels(labels);
        }
    }

    private void writeDepths(float[] depths) {
        int from = columns.from();
        for (int row = 0; row < canvas.height(); row++) {
            int rowStart = row * canvas.width();
            float groundDepth = (float) view.groundDepth(canvas.rowPairOf(row));
            gaps.find(canvas.rowPairOf(row));
            System.arraycopy(wallDepths, from, depths, rowStart + from, columns.to() - from);
            for (int gap = 0; gap < gaps.count(); gap++) {
                Arrays.fill(depths, rowStart + gaps.from(gap), rowStart + gaps.to(gap), groundDepth);
            }
        }
    }

    private void writeLabels(int[] labels) {
        int from = columns.from();
        for (int row = 0; row < canvas.height(); row++) {
            int rowStart = row * canvas.width();
            int groundLabel = canvas.isBelowHorizon(row) ? Labels.FLOOR : Labels.CEILING;
            gaps.find(canvas.rowPairOf(row));
            System.arraycopy(wallLabels, from, labels, rowStart + from, columns.to() - from);
            for (int gap = 0; gap < gaps.count(); gap++) {
                Arrays.fill(labels, rowStart + gaps.from(gap), rowStart + gaps.to(gap), groundLabel);
            }
        }
    }
}
