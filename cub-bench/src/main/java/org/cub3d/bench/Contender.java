package org.cub3d.bench;

import org.cub3d.raycast.Frame;

/**
 * One side of a comparison that {@link Headline} times.
 *
 * @param beforeFrame runs before each frame, and is not timed
 * @param benchmark the method that is timed
 */
record Contender(Runnable beforeFrame, BenchmarkMethod benchmark) {
    /** A benchmark method that draws one frame and returns it. */
    interface BenchmarkMethod {
        Frame drawFrame();
    }

    Contender(BenchmarkMethod benchmark) {
        this(() -> {}, benchmark);
    }
}
