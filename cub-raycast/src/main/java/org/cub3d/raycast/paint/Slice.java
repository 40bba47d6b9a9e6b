package org.cub3d.raycast.paint;

/**
 * Adjacent columns that show one face from one sheet. A face is flat, so depth only grows toward one end, the far one.
 * Going outward from the horizon, a slice therefore only shrinks from that end, and no painter has to test a pixel.
 */
final class Slice {
    /** The columns whose wall reaches the current row. */
    int from;

    int to;
    boolean isFarAtRight;
    WallSheet sheet;
    int label;

    /** Where its {@link NearWallPainter} keeps the edges; negative if it is for the {@link FarWallPainter}. */
    int edges;

    /** The edges that have come into the slice and not yet left it. */
    int firstEdge;

    int endOfEdges;

    Slice(WallSheet sheet) {
        this.sheet = sheet;
    }

    int farEnd() {
        return isFarAtRight ? to - 1 : from;
    }

    int nearEnd() {
        return isFarAtRight ? from : to - 1;
    }

    /** Drops the columns whose walls end before a row, and tells whether any is left. */
    boolean shrinkTo(int row, int[] rows) {
        if (isFarAtRight) {
            while (from < to && rows[to - 1] <= row) {
                to--;
            }
        } else {
            while (from < to && rows[from] <= row) {
                from++;
            }
        }
        return from < to;
    }

    /** What {@link #to} or {@link #from}, whichever is the far one, will be at a later row. */
    int edgeAt(int row, int[] rows) {
        int low = from;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if ((rows[middle] > row) == isFarAtRight) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
