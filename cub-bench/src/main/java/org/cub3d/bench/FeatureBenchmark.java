package org.cub3d.bench;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.Fog;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** The frames of {@link VariedBenchmark}, with one thing turned on. */
public class FeatureBenchmark extends Timed {
    /** Each is to be compared with {@link #NONE}, but for the two counts of kinds, with each other. */
    public enum Feature {
        NONE,
        /** A textured floor and ceiling, and a sprite in one cell of twenty. */
        FURNISHED,
        FOG_AND_SHADING,
        /** A quarter of the frame's height, up and down by turns. */
        PITCH,
        DEPTH_AND_LABELS,
        MIPMAPS,
        /** A thousand in a sealed room, walking. Only the frame is timed. */
        HIDDEN_WALKERS,
        /** The same, with the two ticks that a frame lasts. */
        HIDDEN_WALKERS_TICKED,
        FOUR_KINDS_OF_WALL,
        EIGHTY_KINDS_OF_WALL
    }

    private record Stage(World world, Renderer renderer) {}

    private static final int WALKERS = 1000;
    private static final int PEN = 40;

    @Param
    public Feature feature = Feature.NONE;

    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    private Tour<Stage> tour;
    private Frame frame;
    private float @Nullable [] depths;
    private int @Nullable [] labels;
    private double pitch;

    @Setup
    public void setUp() {
        frame = Workload.frame(size);
        tour = new Tour<>(Levels.varied(), Poses::scattered, this::stage);
        depths = feature == Feature.DEPTH_AND_LABELS ? new float[frame.pixels().length] : null;
        labels = feature == Feature.DEPTH_AND_LABELS ? new int[frame.pixels().length] : null;
        pitch = feature == Feature.PITCH ? 0.25 : 0;
    }

    private Stage stage(Scene bare) {
        Scene scene = switch (feature) {
            case FURNISHED -> withSprites(bare);
            case FOG_AND_SHADING ->
                SceneBuilder.from(bare).fog(new Fog(0x202030, 12)).build();
            case HIDDEN_WALKERS, HIDDEN_WALKERS_TICKED -> withPen(bare);
            case FOUR_KINDS_OF_WALL -> withKinds(bare, 4);
            case EIGHTY_KINDS_OF_WALL -> withKinds(bare, 80);
            default -> bare;
        };
        World world = World.of(scene);
        Random random = new Random(7);
        for (int i = 0; i < WALKERS && scene.height() > bare.height(); i++) {
            world.addSprite('2', 1 + (PEN - 2) * random.nextDouble(), bare.height() + (PEN - 1) * random.nextDouble())
                    .walk(360 * random.nextDouble(), 0.5);
        }
        Look look = Look.PLAIN.withShading(feature == Feature.FOG_AND_SHADING).withMipmaps(feature == Feature.MIPMAPS);
        return new Stage(
                world,
                Renderer.of(
                        world,
                        feature == Feature.FURNISHED ? Looks.everything(scene, texture) : Looks.walls(scene, texture),
                        look,
                        1));
    }

    private static Scene withSprites(Scene bare) {
        Random random = new Random(8);
        SceneBuilder builder = SceneBuilder.from(bare);
        for (int y = 2; y < bare.height(); y++) {
            for (int x = 0; x < bare.width(); x++) {
                if (bare.cell(x, y) == Cell.FLOOR && random.nextInt(20) == 0) {
                    builder.cell(x, y, Cell.SPRITE);
                }
            }
        }
        return builder.build();
    }

    private static Scene withPen(Scene bare) {
        SceneBuilder builder = SceneBuilder.solid(Math.max(PEN, bare.width()), bare.height() + PEN);
        for (int y = 1; y < builder.height() - 1; y++) {
            for (int x = 1; x < builder.width() - 1; x++) {
                builder.cell(
                        x,
                        y,
                        (y >= bare.height() && x < PEN - 1) || bare.cell(x, y) == Cell.FLOOR ? Cell.FLOOR : Cell.WALL);
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    private static Scene withKinds(Scene bare, int count) {
        List<CellKind> kinds = IntStream.rangeClosed('!', '~')
                .filter(symbol -> "01NSEW/".indexOf(symbol) < 0)
                .limit(count)
                .mapToObj(symbol -> CellKind.of((char) symbol, CellKind.Type.WALL, "wall.xpm"))
                .toList();
        Random random = new Random(9);
        SceneBuilder builder = SceneBuilder.from(bare);
        for (int y = 0; y < bare.height(); y++) {
            for (int x = 0; x < bare.width(); x++) {
                if (bare.cell(x, y) == Cell.WALL) {
                    builder.put(x, y, kinds.get(random.nextInt(count)));
                }
            }
        }
        return builder.build();
    }

    @Benchmark
    public Frame engine() {
        Camera camera = tour.nextPose();
        Stage stage = tour.artist();
        if (feature == Feature.HIDDEN_WALKERS_TICKED) {
            stage.world().advance(1_000_000_000 / 60 + 1);
        }
        pitch = -pitch;
        stage.renderer().render(camera.pitch(pitch), frame, depths, labels);
        return frame;
    }
}
