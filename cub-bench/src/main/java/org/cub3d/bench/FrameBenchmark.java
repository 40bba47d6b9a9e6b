package org.cub3d.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Param;

/** A walk through the halls, frame after frame with no pause. */
public class FrameBenchmark extends Contest {
    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    @Param("1")
    public int threads;

    @Override
    Task task() {
        return new Task(List.of(Workload.halls()), halls -> Poses.walk(), size, texture, threads);
    }
}
