package org.cub3d.bench;

import org.openjdk.jmh.annotations.Param;

/** Random poses in twelve maps of different kinds. */
public class VariedBenchmark extends Contest {
    @Param({"1920x1080", "160x120"})
    public String size = "";

    @Param({"64", "512"})
    public String texture = "";

    @Param("1")
    public int threads = 1;

    @Override
    Task task() {
        return new Task(Levels.varied(), Poses::scattered, size, texture, threads);
    }
}
