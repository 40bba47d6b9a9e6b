package org.cub3d.bench;

import java.util.Random;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.Renderer;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/** A hall with 100,000 sprites in sight, with and without the game's cap. */
public class CrowdBenchmark extends Timed {
    private static final int SIDE = 450;

    @Param({"true", "false"})
    public boolean capped;

    private final Frame frame = Frame.allocate(1920, 1080);
    private final Camera camera = Camera.at(1.5, 1.5, 135);
    private Renderer renderer;

    @Setup
    public void setUp() {
        World hall = World.of(Workload.room(SIDE, SIDE, 0));
        Random random = new Random(10);
        for (int i = 0; i < 100_000; i++) {
            hall.addSprite('2', 3 + (SIDE - 5) * random.nextDouble(), 3 + (SIDE - 5) * random.nextDouble());
        }
        renderer = Renderer.of(
                hall,
                Looks.everything(hall.scene(), "64"),
                capped ? Look.GAME : Look.GAME.withSpriteLimit(Integer.MAX_VALUE),
                1);
    }

    @Benchmark
    public Frame engine() {
        renderer.render(camera, frame);
        return frame;
    }
}
