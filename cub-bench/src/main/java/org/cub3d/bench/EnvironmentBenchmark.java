package org.cub3d.bench;

import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Steps a second of the manual's environment, resets and the agent included. With {@code -t 2}, one on each core. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class EnvironmentBenchmark extends Timed {
    private final Environment cave = new Environment();
    private long episodes;

    @Benchmark
    public double step() {
        if (episodes == 0 || cave.isDone()) {
            cave.reset(episodes++);
        }
        return cave.step(cave.guess());
    }
}
