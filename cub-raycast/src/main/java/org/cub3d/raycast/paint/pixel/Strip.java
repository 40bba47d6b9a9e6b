package org.cub3d.raycast.paint.pixel;

/**
 * The part of the frame that a band is painting: a range of columns, in a range of row pairs. Pitch can move all the
 * upper or all the lower rows of a strip out of the frame. They are then drawn into a spare row, so no loop has to test
 * for that.
 */
public final class Strip {
    // The band's columns.
    public int from;
    public int to;

    public int firstPair;
    public int endPair;

    // The arrays that the upper and the lower rows are in.
    public int[] upper;
    public int[] lower;

    // The distance in those arrays from one row pair to the next.
    public int upperStep;
    public int lowerStep;

    // Where in those arrays the rows of pair 0 would start.
    private int upperOrigin;
    private int lowerOrigin;

    private int halfPixelsOfPairZero;
    private final int[] spareRow;

    public Strip(int maxWidth) {
        spareRow = new int[maxWidth];
        upper = spareRow;
        lower = spareRow;
    }

    /** Moves to a range of row pairs of a frame. Each half must be wholly inside the frame, or wholly outside it. */
    public void moveTo(int first, int end, int[] pixels, int width, int height, int firstUpperRow, int firstLowerRow) {
        firstPair = first;
        endPair = end;
        halfPixelsOfPairZero = firstLowerRow - firstUpperRow;
        boolean showsUpper = firstUpperRow - first >= 0 && firstUpperRow - first < height;
        upper = showsUpper ? pixels : spareRow;
        upperOrigin = showsUpper ? firstUpperRow * width : 0;
        upperStep = showsUpper ? -width : 0;
        boolean showsLower = firstLowerRow + first >= 0 && firstLowerRow + first < height;
        lower = showsLower ? pixels : spareRow;
        lowerOrigin = showsLower ? firstLowerRow * width : 0;
        lowerStep = showsLower ? width : 0;
    }

    /** Makes every row pair go to the same two buffers, in place of a frame. */
    public void useBuffers(int[] upperRow, int[] lowerRow) {
        upper = upperRow;
        lower = lowerRow;
    }

    /** Returns true if both halves are in the frame. */
    public boolean isComplete() {
        return showsUpper() && showsLower();
    }

    public boolean showsUpper() {
        return upperStep != 0;
    }

    public boolean showsLower() {
        return lowerStep != 0;
    }

    /** Returns the index in {@link #upper} of a row pair's column 0. */
    public int upperStart(int rowPair) {
        return upperOrigin + rowPair * upperStep;
    }

    /** Returns the index in {@link #lower} of a row pair's column 0. */
    public int lowerStart(int rowPair) {
        return lowerOrigin + rowPair * lowerStep;
    }

    /** Returns the distance from the horizon to the centres of a row pair's pixels, in half pixels. */
    public int halfPixels(int rowPair) {
        return 2 * rowPair + halfPixelsOfPairZero;
    }

    /** Copies a range of columns from two buffers into the rows of a pair. */
    public void copyFrom(int[] upperRow, int[] lowerRow, int rowPair, int first, int end) {
        System.arraycopy(upperRow, first, upper, upperStart(rowPair) + first, end - first);
        System.arraycopy(lowerRow, first, lower, lowerStart(rowPair) + first, end - first);
    }
}
