package org.cub3d.bench;

import org.cub3d.format.Scene;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.cub3d.raycast.world.WorldState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Each painter forced in turn, to show that each pays somewhere. It reaches past the engine's API to do so. */
public class PainterBenchmark extends Timed {
    @Param
    public Painting painting = Painting.FASTEST;

    @Param({"160x120", "1920x1080"})
    public String size = "";

    @Param({"64", "512"})
    public String texture = "";

    private final Poses poses = Poses.walk();
    private Pipeline pipeline;
    private Frame frame;

    @Setup
    public void setUp() {
        Scene halls = Workload.halls();
        frame = Workload.frame(size);
        pipeline = new Pipeline(new WorldState(halls), Looks.walls(halls, texture), Look.PLAIN, 1, painting);
    }

    @Benchmark
    public Frame engine() {
        pipeline.draw(poses.next(), frame, null, null);
        return frame;
    }
}
