package org.cub3d.bench;

import java.util.concurrent.locks.LockSupport;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.Warmup;

/** {@link VariedBenchmark} with an untimed sleep before each frame, as in a game, so that caches are cold. */
@Warmup(iterations = 3, time = 2)
@Measurement(iterations = 4, time = 2)
public class PacedBenchmark extends Contest {
    private static final long FRAME_NANOS = 16_000_000;

    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    private long lastFrame = System.nanoTime();

    @Override
    Task task() {
        return new Task(Levels.varied(), Poses::scattered, size, texture, 1);
    }

    @Setup(Level.Invocation)
    public void awaitNextFrame() {
        LockSupport.parkNanos(lastFrame + FRAME_NANOS - System.nanoTime());
        lastFrame = System.nanoTime();
    }
}
