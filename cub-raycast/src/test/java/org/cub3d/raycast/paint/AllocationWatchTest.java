package org.cub3d.raycast.paint;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.TimeUnit;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;

class AllocationWatchTest {
    private static final int NEVER = -1;

    /** Returns the second in which the watch gives up, over 100 samples. */
    private static int secondOfVerdict(int millisPerSample, IntPredicate allocatesInSample) {
        AllocationWatch watch = new AllocationWatch();
        for (int sample = 0; sample < 100; sample++) {
            int millis = sample * millisPerSample;
            if (watch.record(allocatesInSample.test(sample), TimeUnit.MILLISECONDS.toNanos(millis))) {
                return millis / 1000;
            }
        }
        return NEVER;
    }

    @Test
    void givesUpAfterTenSecondsOfAllocation() {
        assertEquals(15, secondOfVerdict(250, sample -> sample >= 20));
    }

    @Test
    void noticesALoopThatOnlySomeFramesNeed() {
        assertEquals(10, secondOfVerdict(250, sample -> sample % 4 == 0));
    }

    @Test
    void forgivesEachRecompilation() {
        assertEquals(NEVER, secondOfVerdict(250, sample -> sample % 40 < 16));
    }

    @Test
    void doesNotCountAPauseAsALongAllocation() {
        assertEquals(NEVER, secondOfVerdict(60_000, sample -> sample < 10));
    }
}
