package org.cub3d.bench.jmh;

import java.util.List;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.Poses;
import org.cub3d.format.Scene;
import org.openjdk.jmh.annotations.Param;

/** Compares the engine with the baselines on random poses in twelve generated maps. */
public class VariedBenchmark extends ComparisonBenchmark {
    @Param({"1920x1080", "160x120"})
    public String size = "";

    @Param({"64", "512"})
    public String texture = "";

    @Param("1")
    public int threads = 1;

    public List<Scene> scenes = GeneratedMaps.varied();

    @Override
    Workload workload() {
        return new Workload(scenes, Poses::random, size, texture, threads);
    }
}
