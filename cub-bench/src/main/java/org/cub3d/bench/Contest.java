package org.cub3d.bench;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/** The engine and its three rivals, on the same bare walls. One operation is one frame. */
public abstract class Contest extends Timed {
    /** What a subclass has drawn. */
    record Task(List<Scene> scenes, Function<Scene, Poses> poses, String size, String texture, int threads) {}

    static final int BAND_ROWS = 60;

    private Tour<Renderer> engines;
    private Tour<Textbook> textbooks;
    private Tour<Textbook> bandeds;
    private Frame frame;
    private int color;

    abstract Task task();

    @Setup
    public void setUp() {
        Task task = task();
        frame = Workload.frame(task.size());
        engines = new Tour<>(
                task.scenes(),
                task.poses(),
                scene -> Renderer.of(World.of(scene), Looks.walls(scene, task.texture()), task.threads()));
        Function<Scene, Textbook> rival =
                scene -> new Textbook(scene, Looks.walls(scene, task.texture()), frame.width());
        textbooks = new Tour<>(task.scenes(), task.poses(), rival);
        bandeds = new Tour<>(task.scenes(), task.poses(), rival);
    }

    @TearDown
    public void tearDown() {
        engines.artists.forEach(Renderer::close);
    }

    @Benchmark
    public Frame engine() {
        Camera camera = engines.nextPose();
        engines.artist().render(camera, frame);
        return frame;
    }

    /** The rivals are always on one thread. */
    @Benchmark
    public Frame textbook() {
        Camera camera = textbooks.nextPose();
        textbooks.artist().render(camera, frame, frame.height());
        return frame;
    }

    /** The textbook, painting 60 rows at a time: a small change, and the rival to quote. */
    @Benchmark
    public Frame banded() {
        Camera camera = bandeds.nextPose();
        bandeds.artist().render(camera, frame, BAND_ROWS);
        return frame;
    }

    /** The limit: merely writing every pixel. */
    @Benchmark
    public Frame fill() {
        Arrays.fill(frame.pixels(), color++);
        return frame;
    }
}
