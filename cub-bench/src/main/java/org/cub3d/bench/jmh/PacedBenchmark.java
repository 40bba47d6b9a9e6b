package org.cub3d.bench.jmh;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.Poses;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Repeats {@link VariedBenchmark} with a sleep before each frame, as in a game. The sleep is not timed, but it lets the
 * caches go cold.
 */
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 4, time = 2)
public class PacedBenchmark extends ComparisonBenchmark {
    private static final long FRAME_NANOS = 16_000_000;

    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    public List<Scene> scenes = GeneratedMaps.varied();

    private long lastFrameNanos = System.nanoTime();

    @Override
    Workload workload() {
        return new Workload(scenes, Poses::random, size, texture, 1);
    }

    @Setup(Level.Invocation)
    public void awaitNextFrame() {
        LockSupport.parkNanos(lastFrameNanos + FRAME_NANOS - System.nanoTime());
        lastFrameNanos = System.nanoTime();
    }
}
