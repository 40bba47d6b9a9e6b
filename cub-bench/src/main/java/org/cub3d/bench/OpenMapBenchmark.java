package org.cub3d.bench;

import java.util.List;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** A room of 1000x1000 cells, where rays are long and walls are small. */
public class OpenMapBenchmark extends Contest {
    @Param({"0", "0.01"})
    public double pillars;

    @Override
    Task task() {
        Scene room = Workload.room(1000, 1000, pillars);
        return new Task(List.of(room), Poses::scattered, "1920x1080", "64", 1);
    }
}
