package org.cub3d.bench;

import java.util.Arrays;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The engine and its two baselines, on the same bare walls. One operation is one frame. */
public abstract class Contest extends Timed {
    /** What a subclass has drawn. */
    record Task(Scene scene, Poses poses, String size, String texture, int threads) {}

    private Renderer engine;
    private Textbook textbook;
    private Poses poses;
    private Frame frame;
    private int color;

    abstract Task task();

    @Setup
    public void setUp() {
        Task task = task();
        Textures textures = Noise.walls(task.scene(), task.texture());
        engine = Renderer.of(World.of(task.scene()), textures, task.threads());
        textbook = new Textbook(task.scene(), textures);
        poses = task.poses();
        frame = Workload.frame(task.size());
    }

    @TearDown
    public void tearDown() {
        engine.close();
    }

    @Benchmark
    public Frame engine() {
        engine.render(poses.next(), frame);
        return frame;
    }

    /** Always on one thread. */
    @Benchmark
    public Frame textbook() {
        textbook.render(poses.next(), frame);
        return frame;
    }

    /** The limit: merely writing every pixel. Always on one thread. */
    @Benchmark
    public Frame fill() {
        Arrays.fill(frame.pixels(), color++);
        return frame;
    }
}
