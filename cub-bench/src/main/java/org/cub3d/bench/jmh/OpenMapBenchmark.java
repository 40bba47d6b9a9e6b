package org.cub3d.bench.jmh;

import java.util.List;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.Poses;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** Compares the engine with the baselines in a room of 1000x1000 cells, where rays are long and walls look small. */
public class OpenMapBenchmark extends ComparisonBenchmark {
    /** The share of the cells that are pillars. */
    @Param({"0", "0.01"})
    public double pillars;

    @Override
    Workload workload() {
        Scene room = GeneratedMaps.openRoom(1000, 1000, pillars);
        return new Workload(List.of(room), Poses::random, "1920x1080", "64", 1);
    }
}
