package org.cub3d.bench.jmh;

import java.util.Random;
import org.cub3d.bench.workload.GeneratedMaps;
import org.cub3d.bench.workload.GeneratedTextures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** Times a frame of a room with 100,000 sprites in sight, with and without the game's limit on how many are drawn. */
public class CrowdBenchmark extends BenchmarkDefaults {
    private static final int SIDE = 450;
    private static final int SPRITES = 100_000;

    @Param({"true", "false"})
    public boolean capped;

    private final Frame frame = Frame.allocate(1920, 1080);
    private final Camera camera = Camera.at(1.5, 1.5, 135);
    private Renderer renderer;

    @Setup
    public void setUp() {
        World hall = World.of(GeneratedMaps.openRoom(SIDE, SIDE, 0));
        Random random = new Random(10);
        for (int i = 0; i < SPRITES; i++) {
            // The sprites keep clear of the walls, and of the camera in the north-west corner.
            double x = 3 + (SIDE - 5) * random.nextDouble();
            double y = 3 + (SIDE - 5) * random.nextDouble();
            hall.addSprite('2', x, y);
        }
        Look look = capped ? Look.GAME : Look.GAME.withSpriteLimit(Integer.MAX_VALUE);
        renderer = Renderer.builder(hall, GeneratedTextures.forEverySurface(hall.scene(), "64"))
                .look(look)
                .build();
    }

    @Benchmark
    public Frame engine() {
        renderer.render(camera, frame);
        return frame;
    }
}
