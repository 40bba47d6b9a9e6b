package org.cub3d.bench.jmh;

import java.util.concurrent.TimeUnit;
import org.cub3d.raycast.Renderer;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The JMH settings that every benchmark inherits. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(value = 1, jvmArgsPrepend = BenchmarkDefaults.VECTOR_OPTION)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public abstract class BenchmarkDefaults {
    /** The JVM option that lets the engine use its vector loops. */
    public static final String VECTOR_OPTION = "--add-modules=jdk.incubator.vector";

    private boolean hadVectors;

    /** Keeps the warm-up of the vector loops out of the measurement. */
    @Setup
    public void awaitVectors() throws InterruptedException {
        hadVectors = Renderer.awaitVectors();
    }

    /** A profiler can make the engine give up the vector loops, and the result would then be of the scalar ones. */
    @TearDown
    public void requireSameLoops() throws InterruptedException {
        if (hadVectors && !Renderer.awaitVectors()) {
            throw new IllegalStateException("the vector loops are now " + Renderer.vectorStatus());
        }
    }
}
