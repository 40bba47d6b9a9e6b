package org.cub3d.raycast.paint;

import java.util.concurrent.TimeUnit;

/**
 * Notices when the vector loops have gone back to allocating. A profiler or a debugger that attaches makes the JVM
 * compile them again. They allocate until it has, and JDK 17 may then compile them so that they never stop.
 */
final class AllocationWatch {
    private static final int FRAMES_PER_SAMPLE = 16;

    /** One sample proves little: a set-up allocates too, and not every frame needs every loop. */
    private static final int SAMPLES_NEEDED = 8;

    /** This is several times as long as the compiler needs. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    private int frames;
    private int cleanSamplesInARow;
    private int allocatingSamples;
    private long firstAllocationNanos;

    /** Counts a frame, and returns true if it should be measured. */
    boolean isSampleDue() {
        return ++frames % FRAMES_PER_SAMPLE == 0;
    }

    /** Records a sample, and returns true if the allocation has lasted too long. */
    boolean record(boolean hasAllocated, long nanos) {
        if (!hasAllocated) {
            if (++cleanSamplesInARow == SAMPLES_NEEDED) {
                allocatingSamples = 0;
            }
            return false;
        }
        cleanSamplesInARow = 0;
        if (allocatingSamples++ == 0) {
            firstAllocationNanos = nanos;
        }
        return allocatingSamples >= SAMPLES_NEEDED && nanos - firstAllocationNanos >= PATIENCE_NANOS;
    }
}
