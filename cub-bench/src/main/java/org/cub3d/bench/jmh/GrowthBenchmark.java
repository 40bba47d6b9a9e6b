package org.cub3d.bench.jmh;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.cub3d.bench.workload.Places;
import org.cub3d.format.CellKind;
import org.cub3d.format.Cub;
import org.cub3d.format.Result;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.raycast.Player;
import org.cub3d.raycast.World;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times three jobs of the chasers, each at two sizes. Ten times the size should take about ten times as long. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class GrowthBenchmark extends BenchmarkDefaults {
    private static final int WAKING_TICKS = 16;
    private static final int TICKS = World.TICKS_PER_SECOND;

    /** The world of one job, at the smaller size or at ten times that. */
    @State(Scope.Thread)
    public abstract static class Job {
        @Param({"1", "10"})
        public int times = 1;

        private World start;
        private World world;

        abstract World create();

        @Setup
        public void setUp() {
            start = create();
            world = start.copy();
        }

        World run(int ticks) {
            world.copyFrom(start);
            for (int tick = 0; tick < ticks; tick++) {
                world.tick();
            }
            return world;
        }
    }

    /** An open map of 49,000 or 490,000 cells, with a sleeping chaser in every hundredth. */
    public static class Waking extends Job {
        @Override
        World create() {
            World world = World.of(hall((int) Math.sqrt(49_000 * times), 10, Integer.MAX_VALUE));
            world.addPlayer();
            return world;
        }
    }

    /** The same map with heights, in which a third of the steps are one-way. */
    public static class WakingOnHills extends Job {
        @Override
        World create() {
            World world = World.of(Places.hilly(hall((int) Math.sqrt(49_000 * times), 10, Integer.MAX_VALUE)));
            Player player = world.addPlayer();
            for (int id = 0; id < world.spriteCount(); id++) {
                world.sprite(id).strike(player);
            }
            return world;
        }
    }

    /** The text of such a map, with two keys, their doors and an exit. */
    @State(Scope.Thread)
    public static class Level {
        @Param({"1", "10"})
        public int times = 1;

        private String text = "";

        @Setup
        public void setUp() {
            SceneBuilder builder = SceneBuilder.from(Places.hilly(hall((int) Math.sqrt(49_000 * times), 10, 0)));
            for (int i = 0; i < 2; i++) {
                builder.put(5 + i, 5, CellKind.of((char) ('k' + i), CellKind.Type.KEY, "9,9,9"));
                builder.put(
                        5 + i,
                        9,
                        CellKind.of((char) ('K' + i), CellKind.Type.DOOR, "9,9,9")
                                .lockedBy((char) ('k' + i)));
            }
            text = Cub.write(builder.put(9, 9, CellKind.of('X', CellKind.Type.EXIT, "9,9,9"))
                    .build());
        }
    }

    /** 100 or 1,000 solid chasers that have gathered round a player who stands still. */
    public static class Crowd extends Job {
        @Override
        World create() {
            int count = 100 * times;
            World world = World.of(hall(2 * (int) Math.sqrt(count) + 6, 2, count));
            world.addPlayer();
            for (int tick = 0; tick < 20 * TICKS; tick++) {
                world.tick();
            }
            return world;
        }
    }

    /** 200 chasers, shared among 4 or 40 players who stand apart. */
    public static class Players extends Job {
        private static final int SIDE = 150;

        @Override
        World create() {
            World world = World.of(hall(SIDE, 10, 200));
            Random random = new Random(1);
            while (world.playerCount() < 4 * times) {
                world.addPlayer()
                        .place(1.5 + 2 * random.nextInt(SIDE / 2 - 1), 1.5 + 2 * random.nextInt(SIDE / 2 - 1), 0);
            }
            for (int id = 0; id < world.spriteCount(); id++) {
                world.sprite(id).strike(world.player(id % world.playerCount()));
            }
            return world;
        }
    }

    /** Returns an open square with the spawn near its middle, and up to {@code count} chasers on a grid. */
    private static Scene hall(int side, int spacing, int count) {
        List<String> rows = new ArrayList<>(List.of("1".repeat(side)));
        int left = count;
        for (int y = 1; y < side - 1; y++) {
            StringBuilder row = new StringBuilder("1");
            for (int x = 1; x < side - 1; x++) {
                boolean isSpawn = x == (side / 2 | 1) && y == x;
                row.append(isSpawn ? 'N' : x % spacing == 0 && y % spacing == 0 && left-- > 0 ? 'w' : '0');
            }
            rows.add(row + "1");
        }
        rows.add(rows.get(0));
        CellKind chaser =
                CellKind.of('w', CellKind.Type.SPRITE, "9,9,9").solid().withChaseSpeed(3);
        return SceneBuilder.ofRows(List.of(chaser), rows.toArray(String[]::new)).build();
    }

    /** All the ticks in which the chasers wake. */
    @Benchmark
    public World waking(Waking job) {
        return job.run(WAKING_TICKS);
    }

    /** The ticks in which every chaser finds its way. */
    @Benchmark
    public World wakingOnHills(WakingOnHills job) {
        return job.run(WAKING_TICKS);
    }

    /** Reading the level, which includes the proof that it can be finished. */
    @Benchmark
    public Result proof(Level level) {
        return Cub.reader().textOnly().parse("hills.cub", level.text);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public World crowd(Crowd job) {
        return job.run(TICKS);
    }

    @Benchmark
    @OperationsPerInvocation(TICKS)
    public World players(Players job) {
        return job.run(TICKS);
    }
}
