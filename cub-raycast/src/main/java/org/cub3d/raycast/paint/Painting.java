package org.cub3d.raycast.paint;

/**
 * How to choose between the two wall painters. Both give the same pixels. A renderer always uses {@link #FASTEST}, and
 * tests and benchmarks use the other two to check and to time each painter alone.
 */
public enum Painting {
    /** Uses whichever painter is estimated to be faster for each slice. */
    FASTEST,
    /** Always uses the far wall painter. */
    FAR,
    /** Uses the near wall painter for every slice that it can paint. */
    NEAR;

    boolean prefersNearPainter(boolean nearPainterIsCheaper) {
        return this == NEAR || (this == FASTEST && nearPainterIsCheaper);
    }
}
