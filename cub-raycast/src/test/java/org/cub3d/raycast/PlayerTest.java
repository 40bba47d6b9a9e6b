package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.cub3d.raycast.Worlds.run;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.cub3d.format.Cell;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how a player walks, turns and swings, and that the results do not depend on the frame rate. */
class PlayerTest {
    private static final int SECOND = World.TICKS_PER_SECOND;

    private static World hall(String spawn) {
        return Worlds.of(
                "1111111111",
                "1000000001",
                "1000000001",
                "10000" + spawn + "0001",
                "1000000001",
                "1000000001",
                "1111111111");
    }

    private static void assertAt(Player player, double x, double y) {
        assertThat(new double[] {player.x(), player.y()}).containsExactly(new double[] {x, y}, within(1e-3));
    }

    @ParameterizedTest
    @CsvSource({
        "N, 1, 0, 5.5, 2",
        "E, 1, 0, 7, 3.5",
        "S, 1, 0, 5.5, 5",
        "W, 1, 0, 4, 3.5",
        "N, 0, 1, 7, 3.5",
        "E, 0, 1, 5.5, 5",
        "N, -9, 0, 5.5, 5",
        "N, 0.5, 0, 5.5, 2.75",
        "N, 1, -1, 4.4393, 2.4393"
    })
    void walksThreeCellsASecond(String spawn, double forward, double strafe, double x, double y) {
        World world = hall(spawn);
        Player player = world.addPlayer();
        player.steer(forward, strafe, 0);
        run(world, SECOND / 2);

        assertAt(player, x, y);
    }

    @Test
    void settersChainAsASpritesDo() {
        Player player = hall("N").addPlayer();

        assertThat(player.place(player.x(), player.y(), 0)
                        .face(player.x() + 1, player.y())
                        .turn(10)
                        .pace(2)
                        .holdKey('k', true)
                        .steer(0, 0, 0))
                .isSameAs(player);
        assertThat(player.heading()).isEqualTo(100);
    }

    @Test
    void turnsAndKeepsItsHeadingWithin360Degrees() {
        World world = hall("N");
        Player player = world.addPlayer();
        player.steer(0, 0, -1);
        run(world, SECOND);
        assertThat(player.heading()).isEqualTo(210);

        player.turn(3 * 360 + 160);
        assertThat(player.heading()).isEqualTo(10);
    }

    @Test
    void slidesAlongAWallIntoTheCorner() {
        World world = hall("N");
        Player player = world.addPlayer();
        player.place(5.5, 1.2, 30);
        player.steer(1, 0, 0);
        run(world, SECOND);
        assertAt(player, 7, 1.2);

        run(world, 5 * SECOND);
        assertAt(player, 8.8, 1.2);
    }

    @Test
    void slipsRoundACornerThatItBrushes() {
        World world = Worlds.of("11111", "10111", "10111", "1N001", "11111");
        Player player = world.addPlayer();
        player.place(1.9, 3.5, 0);
        player.steer(1, 0, 0);
        run(world, 2 * SECOND);

        assertThat(player.y()).isCloseTo(1.2, within(1e-9));
    }

    @Test
    void cannotPassBetweenWallsThatMeetAtACorner() {
        World world = Worlds.of("1111", "1N11", "1101", "1111");
        Player player = world.addPlayer();
        player.turn(135);
        player.steer(1, 0, 0);
        run(world, 5 * SECOND);

        assertAt(player, 1.8, 1.8);
    }

    @ParameterizedTest
    @CsvSource({"5, 20", "25, 4", "500, 0.2", "2, 50"})
    void speedDoesNotDependOnTheFrameRate(int frames, double millisEach) {
        World world = hall("E");
        Player player = world.addPlayer();
        player.steer(1, 0, 0);
        for (int frame = 0; frame < frames; frame++) {
            world.advance((long) (millisEach * 1_000_000));
        }

        assertThat(world.ticks()).isEqualTo(12);
        assertAt(player, 5.8, 3.5);
    }

    @Test
    void aLongPauseCountsAsAQuarterOfASecond() {
        World world = hall("E");
        world.advance(Long.MIN_VALUE);
        world.advance(Long.MAX_VALUE);

        assertThat(world.ticks()).isEqualTo(SECOND / 4);
    }

    @Test
    void placeRejectsAWallAndPushesThePlayerOffACorner() {
        Player player = Worlds.of("11111", "11001", "10N01", "10001", "11111").addPlayer();
        player.place(2, 2, -90);

        assertAt(player, 2.2, 2.2);
        assertThat(player.heading()).isEqualTo(270);
        assertThatIllegalArgumentException().isThrownBy(() -> player.place(1.5, 1.5, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> player.place(Double.NaN, 2.5, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> player.steer(0, Double.NaN, 0));
    }

    @Test
    void aSwingShowsTwentyFramesInHalfASecondAndCannotBeRestarted() {
        World world = hall("N");
        Player player = world.addPlayer();
        List<Integer> frames = new ArrayList<>();
        for (int tick = 0; tick < SECOND / 2; tick++) {
            player.swing();
            frames.add(player.swingFrame());
            world.tick();
        }
        run(world, 7);

        assertThat(frames)
                .isEqualTo(IntStream.range(0, 60).map(tick -> tick / 3).boxed().toList());
        assertThat(player.swingFrame()).isZero();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 30, 59, 60})
    void aSecondTapOfTheKeyIsNotLost(int ticksBetween) {
        World world = Worlds.white("CELL b sprite breakable hits=99 solid 1,1,1", "1111", "1Eb1", "1111");
        Player player = world.addPlayer();
        player.keepSwinging(true).keepSwinging(false);
        run(world, ticksBetween);
        player.keepSwinging(true).keepSwinging(false);
        run(world, 3 * SECOND);

        assertThat(world.sprite(0).hitsLeft()).isEqualTo(97);
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 31, 60})
    void aTapAsASwingEndsDoesNotReplaceTheOneThatWaits(int ticksToThirdTap) {
        World world = Worlds.white("CELL b sprite breakable hits=99 solid 1,1,1", "1111", "1Eb1", "1111");
        Player player = world.addPlayer();
        for (int ticksAfter : new int[] {30, ticksToThirdTap, 3 * SECOND}) {
            player.keepSwinging(true).keepSwinging(false);
            run(world, ticksAfter);
        }

        assertThat(world.sprite(0).hitsLeft()).isEqualTo(96);
    }

    @Test
    void aHeldSwingRepeatsTwiceASecondUntilItIsLetGo() {
        World world = Worlds.white("CELL b sprite breakable hits=99 solid 1,1,1", "1111", "1Eb1", "1111");
        Player player = world.addPlayer().keepSwinging(true);
        run(world, 2 * SECOND - 1);
        player.keepSwinging(false);
        run(world, 2 * SECOND);

        assertThat(world.sprite(0).hitsLeft()).isEqualTo(95);
        assertThat(player.swingFrame()).isZero();
    }

    @Property(seed = "1", tries = 300, shrinking = ShrinkingMode.OFF)
    void noInputsPutThePlayerInAnythingSolid(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        Player player = world.addPlayer();
        for (int step = 0; step < 200; step++) {
            pressRandomControls(player, random);
            for (int ticks = random.nextInt(25); ticks > 0; ticks--) {
                double x = player.x();
                double y = player.y();
                world.tick();
                // With steps this short and this much clearance, the player cannot cross a wall or a diagonal gap.
                boolean isTeleported = player.x() % 1 == 0.5 && world.floor((int) player.x(), (int) player.y()) == 'z';
                assertThat((isTeleported || Math.hypot(player.x() - x, player.y() - y) < 0.06)
                                && clearance(world, player) > 0.2 - 1e-6)
                        .isTrue();
            }
        }
    }

    @Property(seed = "2", tries = 50, shrinking = ShrinkingMode.OFF)
    void theSameInputsGiveTheSameStatesWhateverTheTimeSteps(@ForAll long seed) {
        assertThat(replay(seed, 1)).isEqualTo(replay(seed, 8));
    }

    private static List<Double> replay(long seed, int piecesOfEachStep) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        Player player = world.addPlayer();
        List<Double> states = new ArrayList<>();
        for (int step = 0; step < 200; step++) {
            pressRandomControls(player, random);
            long nanos = 8L * random.nextInt(30_000_000);
            for (int piece = 0; piece < piecesOfEachStep; piece++) {
                world.advance(nanos / piecesOfEachStep);
            }
            states.addAll(List.of(player.x(), player.y(), player.heading()));
        }
        return states;
    }

    private static void pressRandomControls(Player player, Random random) {
        player.steer(random.nextInt(4) - 1, random.nextInt(3) - 1, random.nextInt(3) - 1);
        player.turn(random.nextInt(4) == 0 ? 45 * random.nextInt(8) : 0);
        if (random.nextInt(4) == 0) {
            player.use();
        }
    }

    /** Returns the distance from the player's centre to the nearest cell that blocks it, up to 1. */
    private static double clearance(World world, Player player) {
        double nearest = 1;
        for (int around = 0; around < 9; around++) {
            int x = (int) player.x() + around % 3 - 1;
            int y = (int) player.y() + around / 3 - 1;
            Cell cell = world.scene().cell(x, y);
            if (!cell.isWalkable() || (cell == Cell.DOOR && world.doorOpening(x, y) < 1)) {
                double dx = player.x() - Math.max(x, Math.min(x + 1, player.x()));
                double dy = player.y() - Math.max(y, Math.min(y + 1, player.y()));
                nearest = Math.min(nearest, Math.hypot(dx, dy));
            }
        }
        return nearest;
    }
}
