package org.cub3d.raycast.paint;

/**
 * Which way walls are painted. All give the same pixels; tests and benchmarks force one, to show that and to time it.
 */
public enum Painting {
    /** Whichever should be cheaper for each slice. */
    FASTEST,
    /** Every pixel is looked up. */
    FAR,
    /** By changes, wherever a texel is at least a pixel tall. */
    NEAR;

    /** Following an edge through a row costs about as much as looking up this many pixels. */
    private static final double EDGE_COST = 12;
    /** And writing one change, this many. */
    private static final double CHANGE_COST = 2;

    /** Compares the two painters' work in an average row of a slice. */
    boolean prefersChanges(Slice slice, Columns columns, int fractionBits) {
        if (this != FASTEST) {
            return this == NEAR;
        }
        double texel = 1 << fractionBits;
        double farStep = columns.step[slice.farEnd()] / texel;
        double nearStep = columns.step[slice.nearEnd()] / texel;
        double edges = 1 + 0.5 * columns.rows[slice.farEnd()] * (farStep - nearStep);
        int width = slice.to - slice.from;
        return EDGE_COST * edges + CHANGE_COST * width * (farStep + nearStep) / 2 < width;
    }
}
