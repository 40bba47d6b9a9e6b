package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;
import static org.cub3d.raycast.Worlds.run;

import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests how a door opens, closes, and blocks players and rays. */
class DoorTest {
    private final World world = Worlds.of("11111111", "100E2D01", "11111111");
    private final Player player = world.addPlayer();

    @Test
    void slidesOpenInHalfASecondAndReversesWhenUsedAgain() {
        assertThat(player.use()).isTrue();
        run(world, 45);
        assertThat(world.doorOpening(5, 1)).isEqualTo(0.75);

        player.use();
        run(world, 30);
        assertThat(world.doorOpening(5, 1)).isEqualTo(0.25);

        player.use();
        run(world, 500);
        assertThat(world.doorOpening(5, 1)).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource({"3.4, 90, false", "3.6, 90, true", "4.5, 270, false", "4.5, 0, false", "6.5, 270, true"})
    void canBeUsedOnlyIfItIsNearAndAhead(double x, double heading, boolean works) {
        player.place(x, 1.5, heading);

        assertThat(player.use()).isEqualTo(works);
    }

    @ParameterizedTest
    @CsvSource({"1.4, 180, false", "1.6, 180, true", "5.4, 0, true", "5.6, 0, false"})
    void reachIsTheSameNorthAndSouth(double y, double heading, boolean works) {
        Player other =
                Worlds.of("111", "1S1", "101", "1D1", "101", "101", "111").addPlayer();
        other.place(1.5, y, heading);

        assertThat(other.use()).isEqualTo(works);
    }

    @Test
    void togglesWithinOneTickCancelOut() {
        for (int toggles = 0; toggles < 7; toggles++) {
            assertThat(world.toggleDoor(5, 1)).isTrue();
        }
        run(world, 15);

        assertThat(world.doorOpening(5, 1)).isEqualTo(0.25);
    }

    @Test
    void blocksUntilItIsFullyOpen() {
        player.steer(1, 0, 0);
        run(world, 200);
        player.use();
        run(world, 59);
        assertThat(player.x()).isCloseTo(4.8, within(1e-9));

        run(world, 200);
        assertThat(player.x()).isCloseTo(6.8, within(1e-9));
    }

    @Test
    void neverClosesOnAnyPlayer() {
        world.toggleDoor(5, 1);
        run(world, 60);
        Player other = world.addPlayer();
        other.place(6.15, 1.5, 0);
        assertThat(player.use()).isFalse();
        assertThat(world.toggleDoor(5, 1)).isFalse();

        other.place(6.15, 1.5, 270);
        world.removePlayer(other);
        assertThat(other.use()).isFalse();
        assertThat(player.use()).isTrue();
        assertThatIllegalArgumentException().isThrownBy(() -> player.place(5.2, 1.5, 0));
    }

    @Test
    void raysPassTheOpenPartOfAPanel() {
        world.toggleDoor(5, 1);
        run(world, 30);
        Hit hit = new Hit();

        world.cast(3.5, 1.75, 90, hit);
        assertThat(List.<Object>of(
                        hit.cellX(), hit.cellY(), hit.face(), hit.surface(), hit.distance(), hit.x(), hit.y()))
                .containsExactly(5, 1, Direction.WEST, Surface.DOOR, 2.0, 5.5, 1.75);
        world.cast(3.5, 1.25, 90, hit);
        assertThat(List.<Object>of(hit.cellX(), hit.surface(), hit.distance())).containsExactly(7, Surface.EAST, 3.5);
        world.cast(3.5, 1.25, 0, hit);
        assertThat(List.<Object>of(hit.face(), hit.surface(), hit.y()))
                .containsExactly(Direction.SOUTH, Surface.NORTH, 1.0);
    }

    @Test
    void aDoorWithNoWallsBesideItIsABlock() {
        World open = Worlds.of("11111", "1N001", "10D01", "10001", "11111");
        assertThat(open.cast(2.5, 1.5, 180, new Hit()).distance()).isEqualTo(0.5);
        assertThat(open.isClear(2.1, 2.1)).isFalse();
        assertThat(world.isClear(5.9, 1.9)).isTrue();
        assertThat(world.isClear(5.5, 1.5)).isFalse();

        open.toggleDoor(2, 2);
        run(open, 30);
        assertThat(open.isClear(2.4, 2.1)).isTrue();
        assertThat(open.cast(1.5, 2.5, 90, new Hit()).distance()).isEqualTo(1);
    }

    @Test
    void rejectsACellWithNoDoorAndARayFromAWall() {
        assertThatIllegalArgumentException().isThrownBy(() -> world.toggleDoor(4, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> world.doorOpening(-3, 2));
        assertThatIllegalArgumentException().isThrownBy(() -> world.cast(0.5, 0.5, 0, new Hit()));
    }

    /** The player looks at the door at a slant, from each of the four sides. */
    @ParameterizedTest
    @CsvSource({
        "1.75, 3.2, 100, true",
        "1.55, 3.1, 110, false",
        "3.2, 1.75, 170, true",
        "3.1, 1.55, 160, false",
        "5.25, 3.8, 280, true",
        "5.45, 3.9, 290, false",
        "3.8, 5.25, 350, true",
        "3.9, 5.45, 340, false"
    })
    void reachIsMeasuredAlongTheRay(double x, double y, double heading, boolean isInReach) {
        World hall = Worlds.of("1111111", "1N00001", "1000001", "100D001", "1000001", "1000001", "1111111");
        Player player = hall.addPlayer();
        player.place(x, y, heading);

        assertThat(player.doorInReach() != null).isEqualTo(isInReach);
    }

    @Test
    void isLockedOnlyWhileItIsClosedAndThePlayerLacksItsKey() {
        Door door = world.door(5, 1);
        assertThat(door.isLockedFor(player)).as("with no lock").isFalse();

        door.lock('k');
        assertThat(door.isLockedFor(player)).as("without the key").isTrue();
        player.holdKey('k', true);
        assertThat(door.isLockedFor(player)).as("with the key").isFalse();

        player.holdKey('k', false);
        door.toggle();
        assertThat(door.isLockedFor(player)).as("once it is opening").isFalse();
    }

    @Test
    void openNowTakesNoTimeKeepsTheSettingsAndIsReportedOnce() {
        for (int ticks = 1; ticks <= 600; ticks++) {
            Door timed = world.door(5, 1).travelTime((ticks - 0.5) / World.TICKS_PER_SECOND);
            double seconds = timed.travelTime();
            assertThat(timed.travelTime(seconds).travelTime()).isEqualTo(seconds);
        }
        Door door = world.door(5, 1).lock('k').travelTime(2);

        door.openNow().openNow();

        assertThat(world.isFree(5, 1)).isTrue();
        assertThat(world.ticks()).isZero();
        assertThat(door.key()).isEqualTo('k');
        assertThat(door.travelTime()).isEqualTo(2);
        run(world, 500);
        assertThat(door.opening()).isEqualTo(1);
        assertThat(Worlds.pollEvents(world)).containsExactly("DOOR_OPENED D 5,1");
    }

    @Test
    void openNowRevealsASecretDoorAndStartsTheWaitOfAnAutomaticOne() {
        World level = Worlds.withLegend("11111", "1PEJ1", "11111");

        assertThat(level.door(1, 1).openNow().isHidden()).isFalse();
        Door automatic = level.door(3, 1).openNow();
        assertThat(automatic.shutAfter()).isEqualTo(3);
        run(level, 3 * World.TICKS_PER_SECOND - 1);
        assertThat(automatic.isOpening()).isTrue();
        level.tick();
        assertThat(automatic.isOpening()).isFalse();
    }
}
