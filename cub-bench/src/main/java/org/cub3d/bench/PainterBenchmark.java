package org.cub3d.bench;

import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.draw.Painting;
import org.cub3d.raycast.draw.Pipeline;
import org.cub3d.raycast.grid.Tiles;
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
        pipeline = new Pipeline(new Tiles(halls), Noise.walls(halls, texture), 1, painting);
        pipeline.view.drawInto(frame.pixels(), frame.width(), frame.height());
    }

    @Benchmark
    public Frame engine() {
        Camera camera = poses.next();
        pipeline.view.lookFrom(camera.x(), camera.y(), camera.heading(), camera.focalLength(frame));
        pipeline.draw();
        return frame;
    }
}
