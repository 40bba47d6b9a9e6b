package org.cub3d.bench.jmh;

import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.bench.workload.Halls;
import org.cub3d.bench.workload.Poses;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.LoopChoice;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.cub3d.raycast.world.WorldState;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Forces the engine to use each of its wall painters in turn, to show that each is the faster one in some cases. The
 * public API has no such setting, so this uses the engine's internal classes.
 */
public class PainterBenchmark extends BenchmarkDefaults {
    @Param
    public Painting painting = Painting.FASTEST;

    @Param({"160x120", "1920x1080"})
    public String size = "";

    @Param({"64", "512"})
    public String texture = "";

    private final Poses poses = Halls.walk();
    private Pipeline pipeline;
    private Frame frame;

    @Setup
    public void setUp() {
        Scene halls = Halls.scene();
        frame = SizeParameter.parse(size).allocateFrame();
        pipeline = new Pipeline(
                new WorldState(halls),
                GeneratedTextures.forWalls(halls, texture),
                Look.PLAIN,
                1,
                painting,
                LoopChoice.SCALAR);
    }

    @Benchmark
    public Frame engine() {
        pipeline.draw(poses.next(), frame, null, null);
        return frame;
    }
}
