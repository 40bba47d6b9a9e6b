package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.cub3d.format.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the options {@code chase}, {@code hits} and {@code remains}. */
class ChaseTest {
    private static final String LEGEND = """
        CELL w sprite solid breakable chase=2 hits=3 remains=r 255,255,255
        CELL r sprite solid frames=4 255,255,255
        CELL # bars 1,1,1
        CELL H door see-through 1,1,1""";

    private World world;
    private Player player;
    private Sprite chaser;

    private void start(String... rows) {
        world = Worlds.white(LEGEND, rows);
        player = world.addPlayer();
        chaser = world.sprite(0);
    }

    @Test
    void aChaserWaitsUntilItSeesAPlayerAndThenFollowsOutOfSight() {
        start("1111111", "1w00001", "1111101", "1N00001", "1111111");
        Worlds.run(world, 200);
        assertThat(chaser.chasedPlayer()).isNull();
        assertThat(chaser.x()).isEqualTo(1.5);

        player.place(5.5, 1.5, 0);
        Worlds.run(world, 16);
        player.place(1.5, 3.5, 0);
        assertThat(chaser.chasedPlayer()).isSameAs(player);
        Worlds.run(world, 5 * World.TICKS_PER_SECOND); // The way is under 10 cells long.
        assertThat(Worlds.pollEvents(world)).containsExactly("PLAYER_CAUGHT w 1,3");
    }

    @Test
    void aChaserMovesAtItsSpeedAndFacesTheWayThatItGoes() {
        start("1111111111", "1w000000W1", "1111111111");
        Worlds.run(world, 20);
        double before = chaser.x();
        Worlds.run(world, World.TICKS_PER_SECOND);
        assertThat(chaser.x() - before).isCloseTo(2, within(1e-9));
        assertThat(chaser.heading()).isCloseTo(90, within(1e-9));
    }

    @Test
    void aTouchIsReportedOnceUntilTheyPart() {
        start("111111", "1w0W01", "111111");
        Worlds.run(world, 500);
        assertThat(Worlds.pollEvents(world)).hasSize(1);
        player.place(4.5, 1.5, 0);
        Worlds.run(world, 500);
        assertThat(Worlds.pollEvents(world)).containsExactly("PLAYER_CAUGHT w 4,1");
    }

    @Test
    void aChaserOpensNoDoorButComesThroughOnceItIsOpen() {
        start("1111111", "1w0H0W1", "1111111");
        Worlds.run(world, 500);
        assertThat(chaser.chasedPlayer()).isSameAs(player);
        assertThat(chaser.x()).isEqualTo(1.5);
        world.door(3, 1).openNow();
        Worlds.run(world, 500);
        assertThat(Worlds.pollEvents(world)).containsExactly("DOOR_OPENED H 3,1", "PLAYER_CAUGHT w 5,1");
    }

    @Test
    void aChaserTakesTheShorterWayRoundBars() {
        start("11111", "10001", "1w#W1", "10#01", "10#01", "10001", "11111");
        for (int tick = 0; tick < 300; tick++) {
            world.tick();
            assertThat(chaser.y()).isLessThanOrEqualTo(2.5);
        }
        assertThat(Worlds.pollEvents(world)).singleElement().asString().startsWith("PLAYER_CAUGHT");
    }

    @Test
    void aChaserForgetsAPlayerWhoLeavesAndKeepsTrackOfOneWhoIsRenumbered() {
        start("1111111111", "1w000000W1", "1111111111");
        Player nearer = world.addPlayer();
        nearer.place(6.5, 1.5, 0);
        Worlds.run(world, 16);
        world.removePlayer(player);
        assertThat(chaser.chasedPlayer()).isSameAs(nearer);
        world.removePlayer(nearer);
        Worlds.run(world, 16);
        assertThat(chaser.chasedPlayer()).isNull();
    }

    @Test
    void eachHitKnocksASpriteBackAndTheLastLeavesRemainsThatPlayOnce() {
        start("1111111111", "100000w0W1", "1111111111");
        chaser.strike(player);
        Worlds.run(world, 36);
        assertThat(chaser.x()).isCloseTo(5.8, within(0.02));
        assertThat(chaser.hitsLeft()).isEqualTo(2);
        chaser.strike(player);
        chaser.strike(player);
        assertThat(Worlds.pollEvents(world))
                .containsExactly("SPRITE_STRUCK w 6,1", "SPRITE_STRUCK w 5,1", "SPRITE_BROKEN w 5,1");

        Sprite remains = world.sprite(1);
        assertThat(List.of(chaser.isPresent(), remains.isSolid(), remains.x()))
                .containsExactly(false, false, chaser.x());
        Worlds.run(world, 12);
        assertThat(remains.frame()).isEqualTo(1);
        Worlds.run(world, 100);
        assertThat(List.of(remains.frame(), remains.isPlaying())).containsExactly(3, false);
    }

    @Test
    void aStruckSpriteShowsRedWhileItReels() {
        start("111111", "1w00W1", "111111");
        Camera camera = Camera.at(0, 0, 0).place(player);
        chaser.strike(player);
        assertThat(Worlds.render(world, Worlds.whiteTextures(world), camera, 33, 33)
                        .pixels()[16 * 33 + 16])
                .isEqualTo(0xFFFF4040);
        Worlds.run(world, 36);
        assertThat(Worlds.render(world, Worlds.whiteTextures(world), camera, 33, 33)
                        .pixels())
                .containsOnly(0xFFFFFFFF);
    }

    @Test
    void aPlayerWhoKeepsSwingingWins() {
        start("11111111", "1w0000W1", "11111111");
        for (int tick = 0; tick < 1000; tick++) {
            player.swing();
            world.tick();
        }
        assertThat(String.join(" ", Worlds.pollEvents(world)))
                .contains("SPRITE_BROKEN")
                .doesNotContain("CAUGHT");
    }

    /** The player jumps about and doors move, which is what could leave a chaser with a stale route. */
    @Property(seed = "1", tries = 150)
    void aChaserArrivesInTimeIfThereIsAWayAndOtherwiseStays(@ForAll long seed) {
        Random random = new Random(seed);
        World maze = Worlds.random(random);
        for (int id = 0; id < maze.spriteCount(); id++) {
            maze.removeSprite(maze.sprite(id));
        }
        Worlds.run(maze, 500); // The doors come to rest.
        Player runner = maze.addPlayer();
        Sprite hunter = maze.addSprite('2', runner.x(), runner.y()).chase(6).radius(0.1 + 0.35 * random.nextDouble());
        hunter.strike(runner);
        int width = maze.scene().width();
        int[] distances = new int[width * maze.scene().height()];
        for (int round = 0; round < 30; round++) {
            int x = random.nextInt(width);
            int y = random.nextInt(maze.scene().height());
            if (maze.cell(x, y) == Cell.DOOR) {
                maze.door(x, y).shutAfter(0).toggle();
                Worlds.run(maze, 70);
            } else if (maze.isFree(x, y)) {
                runner.place(x + 0.5, y + 0.5, 0);
                Worlds.run(maze, 16);
                PathFinder.of(maze).distancesFrom(x, y, distances);
                int steps = distances[((int) hunter.y()) * width + (int) hunter.x()];
                List<Double> before = List.of(hunter.x(), hunter.y());
                Worlds.run(maze, 20 * (steps + 2) * 5 / 4);
                if (steps == PathFinder.UNREACHABLE) {
                    assertThat(List.of(hunter.x(), hunter.y())).isEqualTo(before);
                } else {
                    assertThat(hunter.distanceTo(runner.x(), runner.y())).isLessThan(hunter.radius() + 0.23);
                }
            }
        }
    }

    @Test
    void aChaserGoesRoundASolidSpriteThatHasBeenKnockedIntoItsWay() {
        start("11111111111", "1E0000000w1", "10111111101", "10000000001", "11111111111");
        Worlds.run(world, 20);
        world.addSprite('2', 4.5, 1.5).solid(true).breakable(true).hits(2).strike(player);
        Worlds.run(world, 10 * World.TICKS_PER_SECOND);
        assertThat(Worlds.pollEvents(world)).last().asString().startsWith("PLAYER_CAUGHT");
    }

    @Test
    void chasersThatJamADoorwayOrMeetHeadOnGetThrough() {
        start("1111111111", "1000010w01", "1E00000001", "1000010w01", "1111111111");
        chaser.radius(0.4).strike(player);
        world.sprite(1).radius(0.4).strike(player);
        Worlds.run(world, 10 * World.TICKS_PER_SECOND);
        assertThat(Worlds.pollEvents(world)).last().asString().startsWith("PLAYER_CAUGHT");

        start("11111111111", "1E0w000w001", "11111111111");
        Player other = world.addPlayer();
        other.place(9.5, 1.5, 0);
        chaser.strike(other);
        world.sprite(1).strike(player);
        Worlds.run(world, 10 * World.TICKS_PER_SECOND);
        assertThat(Worlds.pollEvents(world)).contains("PLAYER_CAUGHT w 9,1", "PLAYER_CAUGHT w 1,1");
    }

    @Test
    void aWideFastChaserCatchesEveryPlayerThatItTouches() {
        start("11111111", "1E0000w1", "11111111");
        player.place(2.7, 1.74, 0);
        world.addPlayer().place(2.7, 1.26, 0);
        chaser.radius(0.5).chase(10);
        Worlds.run(world, 200);
        assertThat(Worlds.pollEvents(world)).containsExactly("PLAYER_CAUGHT w 3,1", "PLAYER_CAUGHT w 3,1");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.5, 1.5, 3, 6, 10})
    void aChaserRoundsACornerAtAnySpeed(double speed) {
        start("111111", "1110w1", "111011", "1N0011", "111111");
        player.place(2.61, 3.252, 0);
        chaser.chase(speed).strike(player);

        Worlds.run(world, (int) (8 / speed * World.TICKS_PER_SECOND));

        assertThat(Worlds.pollEvents(world)).last().asString().startsWith("PLAYER_CAUGHT");
    }

    @Property(seed = "2", tries = 3000)
    void aChaserReachesAPlayerWhoStandsAnywhere(@ForAll long seed) {
        Random random = new Random(seed);
        World corners = Worlds.of("1111111", "1110001", "1110101", "1N00001", "1101011", "1111111");
        Player target = corners.addPlayer();
        double x;
        double y;
        do {
            x = 7 * random.nextDouble();
            y = 6 * random.nextDouble();
        } while (!corners.isFree((int) x, (int) y));
        target.place(x, y, 0);
        double speed = 0.5 + 9.5 * random.nextDouble();
        Sprite hunter = random.nextBoolean() ? corners.addSprite('2', 4.5, 1.5) : corners.addSprite('2', 1.5, 3.5);
        hunter.chase(speed).radius(0.05 + 0.45 * random.nextDouble()).solid(random.nextBoolean());
        hunter.strike(target);

        Worlds.run(corners, (int) (12 / speed * World.TICKS_PER_SECOND) + 32);

        assertThat(Worlds.pollEvents(corners)).last().asString().startsWith("PLAYER_CAUGHT");
    }

    @Test
    void aChaserCatchesEachOfManyPlayers() {
        start("11111111", "1E0000w1", "11111111");
        IntStream.range(1, 70).forEach(i -> world.addPlayer());
        world.player(62).place(4.5, 1.5, 0);
        chaser.solid(false).strike(world.player(62));
        Worlds.run(world, 300);
        Worlds.pollEvents(world);

        world.player(69).place(4.5, 1.5, 0);
        world.tick();

        Event event = new Event();
        assertThat(world.poll(event)).isTrue();
        assertThat(event.player()).isSameAs(world.player(69));
        assertThat(world.poll(event)).isFalse();
    }

    @Test
    void aCrowdRoundAPlayerWaitsItsTurnWithoutOverlapping() {
        List<String> rows = new ArrayList<>(Collections.nCopies(20, "1" + "0".repeat(5) + "w".repeat(15) + "1"));
        rows.set(10, "10E" + "0".repeat(18) + "1");
        rows.add(0, "1".repeat(22));
        rows.add(rows.get(0));
        start(rows.toArray(String[]::new));

        Worlds.run(world, 20 * World.TICKS_PER_SECOND);

        List<Sprite> crowd =
                IntStream.range(0, world.spriteCount()).mapToObj(world::sprite).toList();
        assertThat(crowd).allSatisfy(one -> {
            assertThat(one.chasedPlayer()).isSameAs(player);
            assertThat(crowd).noneMatch(other -> other != one && other.distanceTo(one.x(), one.y()) < 0.39);
        });
    }
}
