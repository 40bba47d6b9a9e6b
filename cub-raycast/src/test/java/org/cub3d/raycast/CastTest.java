package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.format.Direction;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.world.Tiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Casts single rays, and compares the results with values that follow from the geometry. */
class CastTest {
    private final World room =
            Worlds.withLegend("1111111", "1N00001", "1000001", "1000001", "1000001", "1000001", "1111111");
    private final Hit hit = new Hit();

    @ParameterizedTest
    @CsvSource({"3.5, 5.5, 0, SOUTH", "1.5, 3.5, 90, WEST", "3.5, 1.5, 180, NORTH", "5.5, 3.5, 270, EAST"})
    void aSpriteAndAWallAreHitOnTheSideThatFacesTheRay(double x, double y, double heading, Direction side) {
        room.addSprite('2', 3.5, 3.5);

        assertThat(room.castWithSprites(x, y, heading, hit).face()).isEqualTo(side);
        assertThat(hit.distance()).isEqualTo(2);
        assertThat(room.cast(x, y, heading, hit).face()).isEqualTo(side);
        assertThat(hit.distance()).isEqualTo(4.5);
    }

    @Test
    void aGlancingRayReportsTheSideThatItActuallyHits() {
        assertThat(room.cast(1.5, 1.5, 60, hit).face()).isEqualTo(Direction.SOUTH);
        assertThat(hit.distance()).isCloseTo(1, within(1e-12));
    }

    @Test
    void aSpriteIsHitUpToItsVeryEdgeFromAnyDirection() {
        Sprite sprite = room.addSprite('k', 3.5, 3.5);

        assertThat(room.castWithSprites(1.5, 3.75, 90, hit).sprite()).isSameAs(sprite);
        assertThat(room.castWithSprites(1.5, 3.76, 90, hit).sprite()).isNull();
        assertThat(room.castWithSprites(1.5, 1.5, 135, hit).sprite()).isSameAs(sprite);
    }

    @Test
    void theLowestIdWinsATieBetweenSpritesEvenAfterItHasMoved() {
        Sprite first = room.addSprite('2', 3.5, 3.5);
        room.addSprite('2', 3.5, 3.5);

        assertThat(room.castWithSprites(1.5, 3.5, 90, hit).sprite()).isSameAs(first);
        first.place(1.5, 1.5).place(3.5, 3.5);
        assertThat(room.castWithSprites(1.5, 3.5, 90, hit).sprite()).isSameAs(first);
    }

    @Test
    void aSpriteIsStillHitWhenAnotherLeavesItsCell() {
        Sprite stays = room.addSprite('k', 3.5, 3.5);

        room.addSprite('k', 3.5, 3.5).place(5.5, 1.5);

        assertThat(room.castWithSprites(1.5, 3.5, 90, hit).sprite()).isSameAs(stays);
    }

    @Test
    void onlyTheCellsThatASpriteOverlapsAreFlaggedForRays() {
        Tiles tiles = room.state.tiles;

        room.addSprite('2', 1.5, 1.5).place(3.5, 3.5);

        assertThat(IntStream.range(0, 49).filter(tiles::hasSprites)).containsExactly(tiles.index(3, 3));
    }

    @Test
    void aPointOnTheEdgeOfADoorPanelIsNotClear() {
        World world = Worlds.of("111111", "1E0D01", "101111", "1D1", "101", "111");

        assertThat(List.of(world.isClear(3.5, 1), world.isClear(1, 3.5))).containsOnly(false);
        assertThat(List.of(world.isClear(3.49, 1), world.isClear(1, 3.51))).containsOnly(true);
    }

    @Test
    void aRayReportsWhetherItWentThroughTheGapOfAMovingDoor() {
        World world = Worlds.of("11111", "11011", "11D11", "10001", "10N01", "11111");
        world.toggleDoor(2, 2);
        Worlds.run(world, 30);
        Ray ray = new Ray();
        List<Boolean> passed = new ArrayList<>();
        for (double x : new double[] {2.2, 2.8, 1.5}) {
            ray.start(world.state.tiles, x, 4.5, 0, -1);
            ray.cast(world.state, Ray.IGNORE_SPRITES);
            passed.add(ray.passedNarrowObstacle());
        }

        assertThat(passed).containsExactly(true, false, false);
    }
}
