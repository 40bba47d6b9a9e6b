package org.cub3d.raycast.paint;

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
        for (int rowPair = 0; rowPair < canvas.rowPairCount(); rowPair++) {
            float groundDepth = (float) view.groundDepth(rowPair);
            gaps.find(rowPair);
            writeRow(canvas.upperRow(rowPair), groundDepth, Labels.CEILING);
            writeRow(canvas.lowerRow(rowPair), groundDepth, Labels.FLOOR);
        }
    }

    private void writeRow(int row, float groundDepth, int groundLabel) {
        if (row < 0 || row >= canvas.height()) {
            return;
        }
        int rowStart = row * canvas.width();
        int wallFrom = columns.from();
        for (int gap = 0; gap < gaps.count(); gap++) {
            writeWalls(rowStart, wallFrom, gaps.from(gap));
            canvas.writeDepthAndLabel(rowStart + gaps.from(gap), rowStart + gaps.to(gap), groundDepth, groundLabel);
            wallFrom = gaps.to(gap);
        }
        writeWalls(rowStart, wallFrom, columns.to());
    }

    private void writeWalls(int rowStart, int from, int to) {
        float[] depths = canvas.depths();
        if (depths != null && from < to) {
            System.arraycopy(wallDepths, from, depths, rowStart + from, to - from);
        }
        int[] labels = canvas.labels();
        if (labels != null && from < to) {
            System.arraycopy(wallLabels, from, labels, rowStart + from, to - from);
        }
    }
}
