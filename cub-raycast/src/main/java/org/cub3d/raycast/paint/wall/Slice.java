package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.paint.texture.WallTexture;

/**
 * A range of adjacent columns that show one face, with one mipmap of its texture.
 *
 * <p>A face is flat, so its depth increases steadily from the slice's <em>near end</em> to its <em>far end</em>, and
 * the wall is shortest at the far end. As painting moves outward from the horizon, the slice therefore shrinks, and
 * only from that end. In each row pair it is one unbroken run, so no painter has to test single pixels.
 */
public final class Slice {
    // The columns whose wall reaches the row pair that is being painted.
    int from;
    int to;

    boolean isFarEndOnRight;
    WallTexture texture;
    int label;
    boolean usesNearPainter;

    /** What {@link #farBoundAt} last returned, which is where it starts its next search. */
    int lastFarBound;

    // The rest is the state of the NearWallPainter, which explains what an edge is.

    /** Where this slice's part of that painter's array of edges starts. */
    int edgeArrayOffset;

    /** The first edge that has not yet crossed the whole slice. */
    int firstActiveEdge;

    /** The first edge that has not yet entered the slice. */
    int endOfActiveEdges;

    Slice(WallTexture texture) {
        this.texture = texture;
    }

    public int from() {
        return from;
    }

    public int to() {
        return to;
    }

    /** Returns the label of the slice's pixels, which is the character of its wall or door. */
    public int label() {
        return label;
    }

    /** Returns true if the {@link NearWallPainter} paints this slice, and false if the {@link FarWallPainter} does. */
    public boolean usesNearPainter() {
        return usesNearPainter;
    }

    int farColumn() {
        return isFarEndOnRight ? to - 1 : from;
    }

    int nearColumn() {
        return isFarEndOnRight ? from : to - 1;
    }

    /** Drops the columns whose wall does not reach a row pair, and returns true if any column is left. */
    boolean shrinkTo(int rowPair, int[] rowPairCounts) {
        if (isFarEndOnRight) {
            while (from < to && rowPairCounts[to - 1] <= rowPair) {
                to--;
            }
        } else {
            while (from < to && rowPairCounts[from] <= rowPair) {
                from++;
            }
        }
        return from < to;
    }

    /**
     * Returns where the far end will be in a later row pair, without shrinking the slice. That is the future value of
     * {@link #to} if the far end is on the right, and otherwise of {@link #from}. It searches from its last answer,
     * which is seldom more than a few columns away.
     */
    int farBoundAt(int rowPair, int[] rowPairCounts) {
        int bound = Math.max(from, Math.min(to, lastFarBound));
        while (bound < to && (rowPairCounts[bound] > rowPair) == isFarEndOnRight) {
            bound++;
        }
        while (bound > from && (rowPairCounts[bound - 1] > rowPair) != isFarEndOnRight) {
            bound--;
        }
        lastFarBound = bound;
        return bound;
    }
}
