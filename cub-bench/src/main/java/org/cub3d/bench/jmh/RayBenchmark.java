package org.cub3d.bench.jmh;

import java.util.concurrent.TimeUnit;
import org.cub3d.bench.workload.Halls;
import org.cub3d.bench.workload.Poses;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Hit;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;

/** Measures how many single rays can be cast per second, from random poses in the {@link Halls}. */
@BenchmarkMode(Mode.Throughput)
@OutputTimeUnit(TimeUnit.SECONDS)
public class RayBenchmark extends BenchmarkDefaults {
    private final World world = World.of(Halls.scene());
    private final Poses poses = Poses.random(world.scene());
    private final Hit hit = new Hit();

    @Benchmark
    public Hit cast() {
        Camera from = poses.next();
        return world.cast(from.x(), from.y(), from.heading(), hit);
    }
}
