package org.cub3d.bench.jmh;

import java.util.concurrent.TimeUnit;
import org.cub3d.bench.workload.Environment;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/**
 * Measures the steps per second of {@link Environment}, including its resets and its agent. With JMH's {@code -t 2},
 * two environments run at once.
 */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class EnvironmentBenchmark extends BenchmarkDefaults {
    private final Environment cave = new Environment();
    private long episodes;

    @Benchmark
    public double step() {
        if (episodes == 0 || cave.isDone()) {
            cave.reset(episodes++);
        }
        return cave.step(cave.chooseAction());
    }
}
