package org.cub3d.raycast.paint.view;

import java.util.Arrays;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.paint.pixel.Strip;
import org.jspecify.annotations.Nullable;

/**
 * The arrays that the current frame is drawn into, and the position of the horizon in them.
 *
 * <p>The eye is half-way between the floor and the ceiling, so the outline of every wall is symmetric about the
 * horizon. Walls and ground are therefore painted in <em>row pairs</em>. Row pair {@code n} is the row
 * {@code firstLowerRow + n}, together with its mirror image, the row {@code firstUpperRow - n}.
 *
 * <p>Pitch moves the horizon, so one row of a pair may be outside the frame. If the frame's height is odd, the horizon
 * runs through the middle of a row. Both rows of pair 0 are then that same row. The lower colour is written last,
 * so it is the one that shows.
 */
public final class Canvas {
    private int[] pixels = new int[0];
    private float @Nullable [] depths;
    private int @Nullable [] labels;
    private int width;
    private int height;
    private int firstLowerRow;
    private int firstUpperRow;
    private int rowPairCount;

    /** How many row pairs have both their rows in the frame. */
    private int completeRowPairCount;

    /** Sets the arrays to draw into. The depths and the labels are null if they are not wanted. */
    public void use(Frame frame, double pitch, float @Nullable [] newDepths, int @Nullable [] newLabels) {
        pixels = frame.pixels();
        depths = newDepths;
        labels = newLabels;
        width = frame.width();
        height = frame.height();
        int horizonShift = (int) Math.rint(pitch * height);
        firstLowerRow = height / 2 + horizonShift;
        firstUpperRow = (height - 1) / 2 + horizonShift;
        int rowsBelow = height - firstLowerRow;
        int rowsAbove = firstUpperRow + 1;
        rowPairCount = Math.max(rowsBelow, rowsAbove);
        completeRowPairCount = Math.min(rowsBelow, rowsAbove);
    }

    public int[] pixels() {
        return pixels;
    }

    public float @Nullable [] depths() {
        return depths;
    }

    public int @Nullable [] labels() {
        return labels;
    }

    /** Writes a depth and a label, if they are wanted, to a range of indices in the frame. */
    public void writeDepthAndLabel(int from, int to, float depth, int label) {
        if (depths != null) {
            Arrays.fill(depths, from, to, depth);
        }
        if (labels != null) {
            Arrays.fill(labels, from, to, label);
        }
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Returns how many row pairs it takes to cover the frame. */
    public int rowPairCount() {
        return rowPairCount;
    }

    /**
     * Moves a strip to the row pairs from {@code firstPair} on. It gets at most {@code maxPairs} of them, and ends
     * early at the pair where one of the two rows leaves the frame.
     */
    public void moveStrip(Strip strip, int firstPair, int maxPairs) {
        // At full pitch and an odd height, the horizon's own row can be outside the frame.
        // It then has a strip to itself.
        int endOfInnerPairs = Math.max(1, completeRowPairCount);
        int limit = firstPair < endOfInnerPairs ? endOfInnerPairs : rowPairCount;
        strip.moveTo(
                firstPair, Math.min(limit, firstPair + maxPairs), pixels, width, height, firstUpperRow, firstLowerRow);
    }

    /** Returns the position of the horizon, in pixels from the top. */
    public double horizon() {
        return 0.5 * (firstLowerRow + firstUpperRow + 1);
    }

    public int upperRow(int rowPair) {
        return firstUpperRow - rowPair;
    }

    public int lowerRow(int rowPair) {
        return firstLowerRow + rowPair;
    }

    public boolean isBelowHorizon(int row) {
        return row >= firstLowerRow;
    }

    /** Returns the row pair that a row belongs to. */
    public int rowPairOf(int row) {
        return isBelowHorizon(row) ? row - firstLowerRow : firstUpperRow - row;
    }

    /**
     * Returns the distance from the horizon to the centres of a row pair's pixels. It is measured in half pixels, so
     * that it is a whole number.
     */
    public int halfPixelsFromHorizon(int rowPair) {
        return 2 * rowPair + firstLowerRow - firstUpperRow;
    }

    /** Returns how many row pairs a wall covers, given half its height in pixels. */
    public int rowPairsCovered(double halfHeight) {
        return Math.min(rowPairCount, (int) Math.ceil(halfHeight - 0.5 * halfPixelsFromHorizon(0)));
    }

    /** Returns how far below the horizon the centre of a row is, in half pixels. It is negative above the horizon. */
    public int halfPixelsBelowHorizon(int row) {
        return 2 * row - firstLowerRow - firstUpperRow;
    }
}
