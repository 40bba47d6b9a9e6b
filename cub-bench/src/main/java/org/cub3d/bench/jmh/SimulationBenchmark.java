package org.cub3d.bench.jmh;

import java.util.List;
import org.cub3d.bench.workload.Halls;
import org.cub3d.bench.workload.Poses;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** Compares the engine with the baselines on small frames from random poses, like those used to train an agent. */
public class SimulationBenchmark extends ComparisonBenchmark {
    @Param("160x120")
    public String size = "";

    @Override
    Workload workload() {
        Scene halls = Halls.scene();
        return new Workload(List.of(halls), Poses::random, size, "64", 1);
    }
}
