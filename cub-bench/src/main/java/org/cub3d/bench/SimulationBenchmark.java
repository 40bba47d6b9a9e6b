package org.cub3d.bench;

import java.util.List;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** Small frames from unrelated poses, as for training an agent. */
public class SimulationBenchmark extends Contest {
    @Param("160x120")
    public String size = "";

    @Override
    Task task() {
        Scene halls = Workload.halls();
        return new Task(List.of(halls), Poses::scattered, size, "64", 1);
    }
}
