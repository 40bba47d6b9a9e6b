package org.cub3d.bench.jmh;

import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.cub3d.format.Cell;
import org.cub3d.format.Direction;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.Sprite;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Setup;

/**
 * Times a tick with sprites that chase a running player, or that only walk. They are solid, and start all over a hall
 * with pillars. The world is restored every ten seconds, so the chasers stay spread out and each search for a way has
 * to cover nearly the whole map, which is the worst case.
 */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class ChaseBenchmark extends BenchmarkDefaults {
    private static final int TICKS = 10 * World.TICKS_PER_SECOND;
    private static final double SPEED = 1.5;

    /** The number of sprites, and the side of the map. A side of 810 has ten times as many cells as one of 256. */
    @Param({"200 on 256", "2000 on 256", "200 on 810"})
    public String crowd = "200 on 256";

    @Param({"false", "true"})
    public boolean chasing;

    private World start;
    private World world;

    @Setup
    public void setUp() {
        int sprites = Integer.parseInt(crowd.substring(0, crowd.indexOf(' ')));
        int side = Integer.parseInt(crowd.substring(crowd.lastIndexOf(' ') + 1));
        start = World.of(hall(side));
        Player player = start.addPlayer();
        player.steer(1, 0, 0.1);
        Random random = new Random(1);
        while (start.spriteCount() < sprites) {
            int x = random.nextInt(side);
            int y = random.nextInt(side);
            if (start.isFree(x, y)) {
                Sprite sprite =
                        start.addSprite('2', x + 0.5, y + 0.5).solid(true).walk(360 * random.nextDouble(), SPEED);
                if (chasing) {
                    sprite.chase(SPEED).strike(player); // It now follows the player without having to see them first.
                }
            }
        }
        world = start.copy();
    }

    private static Scene hall(int side) {
        SceneBuilder builder = SceneBuilder.solid(side, side);
        for (int y = 1; y < side - 1; y++) {
            for (int x = 1; x < side - 1; x++) {
                builder.cell(x, y, x % 4 == 3 && y % 4 == 3 ? Cell.WALL : Cell.FLOOR);
            }
        }
        return builder.spawn(side / 8 * 4, side / 8 * 4, Direction.EAST).build();
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public World tick() {
        world.copyFrom(start);
        for (int tick = 0; tick < TICKS; tick++) {
            world.tick();
        }
        return world;
    }
}
