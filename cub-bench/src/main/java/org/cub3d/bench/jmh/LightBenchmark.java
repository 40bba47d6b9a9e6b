package org.cub3d.bench.jmh;

import org.cub3d.bench.workload.Places;
import org.cub3d.bench.workload.SizeParameter;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Door;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.Sprite;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Shows what it costs to change the light, and to load a lit map, at several sizes. Every map repeats the same room,
 * which has a lamp and a door. The frame is small, so that drawing it does not hide the cost of the light.
 */
public class LightBenchmark extends BenchmarkDefaults {
    private static final int ROOM_SIDE = 10;

    @Param({"100x100", "1000x1000", "3160x3160"})
    public String cells = "";

    private final Frame frame = Frame.allocate(64, 64);
    private final Camera camera = Camera.at(42.5, 45.5, 90);
    private Scene scene;
    private Textures textures;
    private World world;
    private Renderer renderer;
    private Door door;
    private Sprite lamp;

    @Setup
    public void setUp() {
        SizeParameter size = SizeParameter.parse(cells);
        SceneBuilder rooms = SceneBuilder.solid(size.width(), size.height());
        for (int y = 1; y < size.height() - 1; y++) {
            for (int x = 1; x < size.width() - 1; x++) {
                rooms.cell(x, y, cellOfRoom(x % ROOM_SIDE, y % ROOM_SIDE));
            }
        }
        scene = Places.lit(rooms.spawn(1, 1, Direction.EAST).build());
        textures = Textures.builtIn(scene);
        world = World.of(scene);
        renderer = Renderer.of(world, textures);
        door = world.door(50, 45);
        lamp = world.addSprite('2', 46.5, 43.5);
    }

    private static Cell cellOfRoom(int x, int y) {
        if (x == 0 || y == 0) {
            return y == ROOM_SIDE / 2 ? Cell.DOOR : Cell.WALL;
        }
        return x == 2 && y == 7 ? Cell.SPRITE : Cell.FLOOR;
    }

    /** Draws a frame in which no light has changed. */
    @Benchmark
    public Frame still() {
        renderer.render(camera, frame);
        return frame;
    }

    @Benchmark
    public Frame slidingDoor() {
        if (door.opening() == (door.isOpening() ? 1 : 0)) {
            door.toggle();
        }
        world.tick();
        return still();
    }

    @Benchmark
    public Frame movingLamp() {
        lamp.place(46.3, lamp.y() < 47 ? lamp.y() + 0.025 : 43);
        return still();
    }

    /** Creates a world and a renderer, and draws their first frame. */
    @Benchmark
    public Frame load() {
        try (Renderer first = Renderer.of(World.of(scene), textures)) {
            first.render(camera, frame);
        }
        return frame;
    }
}
