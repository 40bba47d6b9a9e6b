package org.cub3d.bench.baseline;

import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;

/**
 * {@link PlainRenderer} with one optimisation, known as loop tiling: it paints the frame one band of rows at a time.
 * Each pixel of a column is in a different cache line. A short band's lines are still in the cache when the next column
 * needs them, and a whole column's may not be.
 */
public final class BandedRenderer {
    private static final int ROWS_PER_BAND = 60;

    private final PlainRenderer plain;

    public BandedRenderer(PlainRenderer plain) {
        this.plain = plain;
    }

    public void render(Camera camera, Frame frame) {
        plain.castRays(camera, frame);
        for (int fromRow = 0; fromRow < frame.height(); fromRow += ROWS_PER_BAND) {
            int toRow = Math.min(frame.height(), fromRow + ROWS_PER_BAND);
            for (int column = 0; column < frame.width(); column++) {
                plain.paintColumn(frame, column, fromRow, toRow);
            }
        }
    }
}
