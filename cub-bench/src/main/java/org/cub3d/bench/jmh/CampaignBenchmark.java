package org.cub3d.bench.jmh;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.NoSuchElementException;
import org.cub3d.bench.workload.Poses;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Times the frame that a player sees: a level of the campaign, at random poses, with the game's look. Run it from the
 * project's top folder, or give the folder of the levels with {@code -p folder=PATH}.
 */
public class CampaignBenchmark extends BenchmarkDefaults {
    @Param("maps/campaign")
    public String folder = "";

    /** The number that the level's file name starts with. */
    @Param({"1", "2", "3"})
    public int level;

    @Param("1920x1080")
    public String size = "";

    private Renderer vectorRenderer;
    private Renderer scalarRenderer;
    private Poses vectorPoses;
    private Poses scalarPoses;
    private Frame frame;
    private int fillColor;

    @Setup
    public void setUp() {
        Result result = Cub.reader().read(findLevel());
        Scene scene = result.orElseThrow();
        Renderer.Builder builder =
                Renderer.builder(World.of(scene), result.textures()).look(Look.GAME);
        vectorRenderer = builder.build();
        scalarRenderer = builder.vectors(false).build();
        vectorPoses = Poses.random(scene);
        scalarPoses = Poses.random(scene);
        frame = SizeParameter.parse(size).allocateFrame();
    }

    private Path findLevel() {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(Path.of(folder), level + "-*.cub")) {
            return files.iterator().next();
        } catch (IOException | NoSuchElementException e) {
            throw new IllegalStateException(
                    "level " + level + " is not in " + folder + "; run this from the project's top folder", e);
        }
    }

    /** Draws a frame as the game does, with the vector loops. */
    @Benchmark
    public Frame engine() {
        vectorRenderer.render(vectorPoses.next(), frame);
        return frame;
    }

    /** Draws the same frame with the scalar loops alone. */
    @Benchmark
    public Frame scalar() {
        scalarRenderer.render(scalarPoses.next(), frame);
        return frame;
    }

    /** Fills the frame with one colour, which no renderer can beat. */
    @Benchmark
    public Frame fill() {
        Arrays.fill(frame.pixels(), fillColor++);
        return frame;
    }
}
