package org.cub3d.bench;

import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** Small frames from unrelated poses, as for training an agent. */
public class SimulationBenchmark extends Contest {
    @Param("160x120")
    public String size = "";

    @Override
    Task task() {
        Scene halls = Workload.halls();
        return new Task(halls, Poses.scattered(halls), size, "64", 1);
    }
}
