package org.cub3d.bench.jmh;

import java.util.List;
import org.cub3d.bench.workload.Halls;
import org.openjdk.jmh.annotations.Param;

/** Compares the engine with the baselines on a walk through the {@link Halls}, with no pause between frames. */
public class FrameBenchmark extends ComparisonBenchmark {
    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    @Param("1")
    public int threads;

    @Override
    Workload workload() {
        return new Workload(List.of(Halls.scene()), halls -> Halls.walk(), size, texture, threads);
    }
}
