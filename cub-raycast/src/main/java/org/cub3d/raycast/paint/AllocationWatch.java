package org.cub3d.raycast.paint;

import java.util.concurrent.TimeUnit;

/**
 * Notices when the vector loops have gone back to allocating. A profiler or a debugger that attaches makes the JVM
 * compile them again. They allocate until it has, and JDK 17 may then compile them so that they never stop.
 */
final class AllocationWatch {
    private static final int FRAMES_PER_SAMPLE = 16;

    /** One clean sample proves little, because not every frame needs every loop. */
    private static final int CLEAN_SAMPLES_NEEDED = 8;

    /** This is several times as long as the compiler needs. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(10);

    /** A longer gap between samples is a pause, in which the compiler sees nothing run. */
    private static final long MAX_GAP_NANOS = TimeUnit.SECONDS.toNanos(1);

    private int frames;
    private int cleanSamplesInARow;
    private boolean isAllocating;
    private long nanosAllocating;
    private long lastSampleNanos;

    /** Counts a frame, and returns true if it should be measured. */
    boolean isSampleDue() {
        return ++frames % FRAMES_PER_SAMPLE == 0;
    }

    /** Records a sample, and returns true if the allocation has lasted too long. */
    boolean record(boolean hasAllocated, long nanos) {
        nanosAllocating = isAllocating ? nanosAllocating + Math.min(nanos - lastSampleNanos, MAX_GAP_NANOS) : 0;
        lastSampleNanos = nanos;
        cleanSamplesInARow = hasAllocated ? 0 : Math.min(cleanSamplesInARow + 1, CLEAN_SAMPLES_NEEDED);
        isAllocating = hasAllocated || (isAllocating && cleanSamplesInARow < CLEAN_SAMPLES_NEEDED);
        return hasAllocated && nanosAllocating >= PATIENCE_NANOS;
    }
}
