package org.cub3d.raycast.draw;

/** Which way walls are painted. All give the same pixels; tests and benchmarks force one, to show that and to time it. */
public enum Painting {
    /** Masks for a small frame; otherwise deltas for near walls and spans for far ones. */
    FASTEST,
    /** Masks, unless the floor or ceiling is textured. */
    MASKS,
    SPANS,
    /** Deltas wherever a texel is at least a pixel tall. */
    DELTAS
}
