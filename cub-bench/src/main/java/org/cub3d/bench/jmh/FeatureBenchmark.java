package org.cub3d.bench.jmh;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.bench.workload.MapRotation;
import org.cub3d.bench.workload.Places;
import org.cub3d.bench.workload.Poses;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.Fog;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Measures what each optional feature costs, by drawing the frames of {@link VariedBenchmark} with that feature on. */
public class FeatureBenchmark extends BenchmarkDefaults {
    /** Compare each with {@link #NONE}, unless its comment names another. */
    public enum Feature {
        NONE,
        /** A textured floor and ceiling, and a sprite in one cell out of twenty. */
        FURNISHED,
        FOG_AND_SHADING,
        /** The view is moved by a quarter of the frame's height, up and down in alternate frames. */
        PITCH,
        DEPTH_AND_LABELS,
        MIPMAPS,
        /** A sealed room holds a thousand walking sprites. The world does not advance, so only drawing is timed. */
        HIDDEN_WALKERS,
        /** The same, but the world also advances by the two ticks that a frame lasts at 60 frames per second. */
        HIDDEN_WALKERS_TICKED,
        FOUR_KINDS_OF_WALL,
        /** Compare with {@link #FOUR_KINDS_OF_WALL}. */
        EIGHTY_KINDS_OF_WALL,

        /** Compare with {@link #FURNISHED}. The level is dim, and every sprite is a lamp. */
        LIGHT,

        /** Compare with {@link #LIGHT}. The floors are at three levels, under ceilings of three heights. */
        HEIGHTS,

        /** Compare with {@link #FURNISHED}. A panorama of 2048x352 takes the place of the ceiling. */
        SKY,

        /** Compare with {@link #FURNISHED}. There are four kinds of floor, in small patches. */
        MIXED_FLOORS,

        /** One view of an empty hall, with a textured floor and ceiling. */
        HALL,

        /** Compare with {@link #HALL}. The same view, through three rows of bars. */
        THREE_ROWS_OF_BARS
    }

    private record WorldAndRenderer(World world, Renderer renderer) {}

    private static final int WALKERS = 1000;
    private static final double WALKER_SPEED = 0.5;
    private static final int HIDDEN_ROOM_SIDE = 40;

    /** A sixtieth of a second, rounded up. */
    private static final long FRAME_NANOS = 1_000_000_000 / 60 + 1;

    @Param
    public Feature feature = Feature.NONE;

    @Param("1920x1080")
    public String size = "";

    @Param("64")
    public String texture = "";

    @Param("true")
    public boolean vectors = true;

    public List<Scene> scenes = GeneratedMaps.varied();

    private MapRotation<WorldAndRenderer> maps;
    private Frame frame;
    private float @Nullable [] depths;
    private int @Nullable [] labels;
    private double pitch;

    @Setup
    public void setUp() {
        frame = SizeParameter.parse(size).allocateFrame();
        maps = feature == Feature.HALL || feature == Feature.THREE_ROWS_OF_BARS
                ? new MapRotation<>(
                        List.of(Places.hall(feature != Feature.HALL)),
                        hall -> new Poses(new Camera[] {Camera.at(hall.spawn())}),
                        this::createWorld)
                : new MapRotation<>(scenes, Poses::random, this::createWorld);
        depths = feature == Feature.DEPTH_AND_LABELS ? new float[frame.pixels().length] : null;
        labels = feature == Feature.DEPTH_AND_LABELS ? new int[frame.pixels().length] : null;
        pitch = feature == Feature.PITCH ? 0.25 : 0;
    }

    private WorldAndRenderer createWorld(Scene bare) {
        Scene scene = switch (feature) {
            case FURNISHED -> withSprites(bare);
            case FOG_AND_SHADING ->
                SceneBuilder.from(bare).fog(new Fog(0x202030, 12)).build();
            case HIDDEN_WALKERS, HIDDEN_WALKERS_TICKED -> withHiddenRoom(bare);
            case FOUR_KINDS_OF_WALL -> withKindsOfWall(bare, 4);
            case EIGHTY_KINDS_OF_WALL -> withKindsOfWall(bare, 80);
            case LIGHT -> Places.lit(withSprites(bare));
            case HEIGHTS -> Places.hilly(Places.lit(withSprites(bare)));
            case SKY -> Places.underSky(withSprites(bare));
            case MIXED_FLOORS -> Places.withMixedFloors(withSprites(bare));
            default -> bare;
        };
        World world = World.of(scene);
        if (feature == Feature.HIDDEN_WALKERS || feature == Feature.HIDDEN_WALKERS_TICKED) {
            addWalkers(world, bare.height());
        }
        Textures textures = switch (feature) {
            case FURNISHED, LIGHT, HEIGHTS, MIXED_FLOORS, HALL, THREE_ROWS_OF_BARS ->
                GeneratedTextures.forEverySurface(scene, texture).with(Places.BARS.symbol(), Places.barTexture());
            case SKY ->
                GeneratedTextures.forEverySurface(scene, texture)
                        .withSky(GeneratedTextures.forWalls(scene, "2048x352").get(Surface.NORTH));
            default -> GeneratedTextures.forWalls(scene, texture);
        };
        Look look = Look.PLAIN.withShading(feature == Feature.FOG_AND_SHADING).withMipmaps(feature == Feature.MIPMAPS);
        return new WorldAndRenderer(
                world,
                Renderer.builder(world, textures).look(look).vectors(vectors).build());
    }

    private static void addWalkers(World world, int hiddenRoomTop) {
        Random random = new Random(7);
        for (int i = 0; i < WALKERS; i++) {
            double x = 1 + (HIDDEN_ROOM_SIDE - 2) * random.nextDouble();
            double y = hiddenRoomTop + (HIDDEN_ROOM_SIDE - 1) * random.nextDouble();
            world.addSprite('2', x, y).walk(360 * random.nextDouble(), WALKER_SPEED);
        }
    }

    private static Scene withSprites(Scene bare) {
        Random random = new Random(8);
        SceneBuilder builder = SceneBuilder.from(bare);
        // Row 1 is left empty, because the player starts there.
        for (int y = 2; y < bare.height(); y++) {
            for (int x = 0; x < bare.width(); x++) {
                if (bare.cell(x, y) == Cell.FLOOR && random.nextInt(20) == 0) {
                    builder.cell(x, y, Cell.SPRITE);
                }
            }
        }
        return builder.build();
    }

    /** Adds a sealed room to the south of the map. */
    private static Scene withHiddenRoom(Scene bare) {
        SceneBuilder builder =
                SceneBuilder.solid(Math.max(HIDDEN_ROOM_SIDE, bare.width()), bare.height() + HIDDEN_ROOM_SIDE);
        for (int y = 1; y < builder.height() - 1; y++) {
            for (int x = 1; x < builder.width() - 1; x++) {
                boolean isInHiddenRoom = y >= bare.height() && x < HIDDEN_ROOM_SIDE - 1;
                builder.cell(x, y, isInHiddenRoom || bare.cell(x, y) == Cell.FLOOR ? Cell.FLOOR : Cell.WALL);
            }
        }
        return builder.spawn(1, 1, Direction.EAST).build();
    }

    /** Replaces each wall with one of several kinds, at random. Each kind gets a texture of its own. */
    private static Scene withKindsOfWall(Scene bare, int count) {
        String reservedSymbols = "01NSEW/";
        List<CellKind> kinds = IntStream.rangeClosed('!', '~')
                .filter(symbol -> reservedSymbols.indexOf(symbol) < 0)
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
        Camera camera = maps.nextPose();
        WorldAndRenderer current = maps.currentRenderer();
        if (feature == Feature.HIDDEN_WALKERS_TICKED) {
            current.world().advance(FRAME_NANOS);
        }
        pitch = -pitch;
        current.renderer().render(camera.pitch(pitch), frame, depths, labels);
        return frame;
    }
}
