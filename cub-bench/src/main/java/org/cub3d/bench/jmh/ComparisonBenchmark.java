package org.cub3d.bench.jmh;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.cub3d.bench.baseline.BandedRenderer;
import org.cub3d.bench.baseline.PlainRenderer;
import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.bench.workload.MapRotation;
import org.cub3d.bench.workload.Poses;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Scene;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.TearDown;

/**
 * The base of the benchmarks that compare the engine with three baselines. The renderers draw the same views of
 * textured walls, with no doors or sprites, and one operation is one frame. The baselines always use one thread.
 */
public abstract class ComparisonBenchmark extends BenchmarkDefaults {
    /**
     * What to draw.
     *
     * @param poses creates the camera positions for a map
     * @param size the size of the frame, such as {@code 1920x1080}
     * @param texture the kind of texture, as {@link GeneratedTextures} names it
     * @param threads how many threads the engine uses
     */
    record Workload(List<Scene> scenes, Function<Scene, Poses> poses, String size, String texture, int threads) {
        Textures textures(Scene scene) {
            return GeneratedTextures.forWalls(scene, texture);
        }

        <R> MapRotation<R> rotation(Function<Scene, R> createRenderer) {
            return new MapRotation<>(scenes, poses, createRenderer);
        }
    }

    private MapRotation<Renderer> engineMaps;
    private MapRotation<Renderer> scalarMaps;
    private MapRotation<PlainRenderer> plainMaps;
    private MapRotation<BandedRenderer> bandedMaps;
    private Frame frame;
    private int fillColor;

    abstract Workload workload();

    @Setup
    public void setUp() {
        Workload workload = workload();
        frame = SizeParameter.parse(workload.size()).allocateFrame();
        Function<Scene, PlainRenderer> plain =
                scene -> new PlainRenderer(scene, workload.textures(scene), frame.width());
        Function<Scene, Renderer.Builder> engine = scene ->
                Renderer.builder(World.of(scene), workload.textures(scene)).threads(workload.threads());
        engineMaps = workload.rotation(engine.andThen(Renderer.Builder::build));
        scalarMaps = workload.rotation(
                engine.andThen(builder -> builder.vectors(false).build()));
        plainMaps = workload.rotation(plain);
        bandedMaps = workload.rotation(plain.andThen(BandedRenderer::new));
    }

    @TearDown
    public void tearDown() {
        engineMaps.allRenderers().forEach(Renderer::close);
        scalarMaps.allRenderers().forEach(Renderer::close);
    }

    /** Draws a frame with the engine. */
    @Benchmark
    public Frame engine() {
        Camera camera = engineMaps.nextPose();
        engineMaps.currentRenderer().render(camera, frame);
        return frame;
    }

    /** Draws a frame with the engine's scalar loops alone. */
    @Benchmark
    public Frame scalar() {
        Camera camera = scalarMaps.nextPose();
        scalarMaps.currentRenderer().render(camera, frame);
        return frame;
    }

    /** Draws a frame with {@link PlainRenderer}. */
    @Benchmark
    public Frame textbook() {
        Camera camera = plainMaps.nextPose();
        plainMaps.currentRenderer().render(camera, frame);
        return frame;
    }

    /** Draws a frame with {@link BandedRenderer}. Anyone could make that small change, so this is the fair baseline. */
    @Benchmark
    public Frame banded() {
        Camera camera = bandedMaps.nextPose();
        bandedMaps.currentRenderer().render(camera, frame);
        return frame;
    }

    /** Fills the frame with one colour. A renderer must write every pixel too, so this is a lower bound on its time. */
    @Benchmark
    public Frame fill() {
        Arrays.fill(frame.pixels(), fillColor++);
        return frame;
    }
}
