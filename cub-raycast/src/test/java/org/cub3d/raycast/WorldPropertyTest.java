package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cub3d.format.Cell;
import org.cub3d.format.Spawn;
import org.cub3d.format.Textures;

/** Makes random public calls on random worlds, and checks what must hold after each of them. */
class WorldPropertyTest {
    private static final int STEPS = 1500;
    private static final double TOLERANCE = 1e-5;

    @Property(seed = "1", tries = 150)
    void noBodyIsEverInAWallOrABox(@ForAll long seed) {
        World world = worldWithPlayer(seed);
        RandomPlay play = new RandomPlay(seed);
        for (int step = 0; step < STEPS; step++) {
            play.step(world);
            if (step % 50 == 0) {
                addAndRemovePlayer(world);
            }
            assertClearOfWalls(world, world.player(0).x(), world.player(0).y(), 0.2);
            assertBetweenFloorAndCeiling(world, world.player(0));
            for (int id = 0; id < world.spriteCount(); id++) {
                Sprite sprite = world.sprite(id);
                if (sprite.isPresent()) {
                    assertClearOfWalls(world, sprite.x(), sprite.y(), sprite.radius());
                    assertBetweenFloorAndCeiling(world, sprite.x(), sprite.y(), sprite.level());
                }
            }
        }
        world.player(0).steer(0, 0, 0);
        Worlds.run(world, 3 * World.TICKS_PER_SECOND);
        assertThat(world.player(0).level())
                .isEqualTo(world.level(
                        (int) world.player(0).x(), (int) world.player(0).y()));
    }

    private static void assertBetweenFloorAndCeiling(World world, Player player) {
        assertBetweenFloorAndCeiling(world, player.x(), player.y(), player.level());
        assertThat(player.eyeHeight())
                .isStrictlyBetween(player.level(), world.roof((int) player.x(), (int) player.y()));
    }

    /** A level can start a body where there is no headroom. It then stays on that floor. */
    private static void assertBetweenFloorAndCeiling(World world, double x, double y, double feet) {
        double floor = world.level((int) x, (int) y);
        assertThat(feet).isBetween(floor, Math.max(floor, world.roof((int) x, (int) y) - 0.7) + TOLERANCE);
    }

    private static void addAndRemovePlayer(World world) {
        Spawn spawn = world.scene().spawn();
        if (world.isFree(spawn.x(), spawn.y())) {
            Player added = world.addPlayer();
            assertClearOfWalls(world, added.x(), added.y(), 0.2);
            world.removePlayer(added);
        } else if (world.scene().heights(world.floor(spawn.x(), spawn.y())).hasHeadroom()) {
            assertThatIllegalStateException().isThrownBy(world::addPlayer);
        }
    }

    private static void assertClearOfWalls(World world, double x, double y, double radius) {
        for (int row = (int) y - 1; row <= (int) y + 1; row++) {
            for (int column = (int) x - 1; column <= (int) x + 1; column++) {
                double gap = Math.hypot(
                        Math.max(0, Math.abs(x - column - 0.5) - 0.5), Math.max(0, Math.abs(y - row - 0.5) - 0.5));
                if (gap < radius - TOLERANCE && world.cell(column, row) != Cell.SPRITE) {
                    assertThat(world.cell(column, row) == Cell.FLOOR
                                    || (world.cell(column, row) == Cell.DOOR
                                            && world.doorOpening(column, row) == 1
                                            && world.door(column, row).isOpening()))
                            .as("a body at %s, %s overlaps cell %s, %s", x, y, column, row)
                            .isTrue();
                }
            }
        }
    }

    @Property(seed = "2", tries = 60)
    void aCopyGoesOnIdentically(@ForAll long seed) {
        World world = worldWithPlayer(seed);
        World reused = worldWithPlayer(seed + 1);
        for (int round = 0; round < 5; round++) {
            World fresh = world.copy();
            reused.copyFrom(world);

            long hash = play(world, seed + round);

            assertThat(List.of(play(fresh, seed + round), play(reused, seed + round)))
                    .containsOnly(hash);
        }
    }

    private static long play(World world, long seed) {
        RandomPlay play = new RandomPlay(seed);
        for (int step = 0; step < STEPS / 5; step++) {
            play.step(world);
        }
        return play.hash;
    }

    /** Each event's sprite is checked after others have been added, which is when a reused one would show. */
    @Property(seed = "3", tries = 60)
    void eachEventNamesWhatItWasAbout(@ForAll long seed) {
        World world = worldWithPlayer(seed);
        Player player = world.player(0);
        Random random = new Random(seed);
        Event event = new Event();
        int keysTaken = 0;
        for (int round = 0; round < 30; round++) {
            for (int key = random.nextInt(3); key >= 0; key--) {
                world.addSprite('k', player.x(), player.y());
            }
            player.steer(random.nextInt(2), 0, 1);
            player.swing();
            world.advance(random.nextInt(250_000_000) + 10_000_000);
            while (random.nextInt(8) > 0 && world.poll(event)) {
                Sprite added = world.addSprite('2', player.x(), player.y());
                Sprite sprite = event.sprite();
                if (sprite == null) {
                    assertThat(event.type().name()).matches("DOOR_.*|FLOOR_ENTERED");
                } else {
                    assertThat(sprite).isNotSameAs(added);
                    assertThat(sprite.symbol()).isEqualTo(event.symbol());
                    if (sprite.symbol() != 'w') { // A chaser may have moved on.
                        assertThat(List.of((int) sprite.x(), (int) sprite.y()))
                                .containsExactly(event.cellX(), event.cellY());
                    }
                    keysTaken += event.type() == Event.Type.KEY_TAKEN ? 1 : 0;
                }
                world.removeSprite(added);
            }
        }
        assertThat(keysTaken).isPositive();
    }

    @Property(seed = "4", tries = 133)
    void pickEqualsTheFramesLabelWithTheCameraOnAGridLine(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.randomOfAnySort(random);
        Frame frame = Frame.allocate(31 + random.nextInt(4), 9);
        int[] labels = new int[frame.width() * frame.height()];
        try (Renderer renderer = Renderer.builder(world, Textures.builtIn(world.scene()))
                .threads(1 + random.nextInt(2))
                .build()) {
            for (int view = 0; view < 40; view++) {
                double x = random.nextInt(2 * world.scene().width()) / 2.0;
                double y = random.nextInt(2 * world.scene().height()) / 2.0;
                if (world.isClear(x, y)) {
                    Camera camera =
                            Camera.at(x, y, random.nextBoolean() ? 45 * random.nextInt(8) : 360 * random.nextDouble());
                    renderer.render(camera, frame, null, labels);
                    int[] picked = new int[labels.length];
                    Arrays.setAll(picked, i -> renderer.pick(camera, frame, i % frame.width(), i / frame.width()));
                    assertThat(picked)
                            .as("from %s, %s toward %s", x, y, camera.heading())
                            .isEqualTo(labels);
                }
            }
        }
    }

    private static World worldWithPlayer(long seed) {
        World world = Worlds.randomOfAnySort(new Random(seed));
        world.addPlayer();
        return world;
    }
}
