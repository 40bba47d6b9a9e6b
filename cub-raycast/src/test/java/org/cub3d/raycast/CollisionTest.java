package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how moving sprites collide with walls, corners and each other. */
class CollisionTest {
    private final World world = Worlds.withLegend("1111111", "1000001", "1000001", "1001001", "1N000t1", "1111111");
    private final Hit hit = new Hit();

    private static void assertIsAt(Sprite sprite, double x, double y) {
        assertThat(new double[] {sprite.x(), sprite.y()}).containsExactly(new double[] {x, y}, within(1e-6));
    }

    @Test
    void aPointTooNearAWallOrACornerIsMovedJustClear() {
        Sprite sprite = world.addSprite('2', 1.05, 1.1);
        assertIsAt(sprite, 1.2, 1.2);
        assertIsAt(sprite.place(5.95, 2.5), 5.8, 2.5);
        assertIsAt(sprite.place(2.94, 2.92), 2.88, 2.84);
        assertIsAt(sprite.place(4.06, 4.08), 4.12, 4.16);
        assertIsAt(sprite.place(4, 4), 4.2, 4.2);
        assertThat(sprite.place(1.2 - 1e-9, 2.5).x())
                .as("an overlap as small as a rounding error is left alone")
                .isEqualTo(1.2 - 1e-9);
    }

    @Test
    void aStepIntoASolidBodyEndsOnItsRim() {
        world.addSprite('t', 2.5, 1.8);
        Sprite sprite = world.addSprite('2', 2.2, 1.5);

        assertThat(sprite.move(0.09, 0.02)).isFalse();
        assertIsAt(sprite, 2.5 - 0.24, 1.8 - 0.32);
    }

    @Test
    void bodiesThatOverlapMayMoveApartButNotCloser() {
        world.addSprite('t', 2.5, 1.5);
        Sprite sprite = world.addSprite('2', 2.7, 1.5);

        assertThat(sprite.move(-0.05, 0)).isFalse();
        assertIsAt(sprite, 2.7, 1.5);
        assertThat(sprite.move(0.05, 0)).isTrue();
        assertIsAt(sprite, 2.75, 1.5);
    }

    @ParameterizedTest
    @CsvSource({"0.3, 0, 0, 0.09", "0, 0.3, 0.09, 0"})
    void aGapThatIsTooNarrowStopsABodyWhicheverSideWasAddedFirst(
            double east, double south, double stepX, double stepY) {
        for (int side : new int[] {1, -1}) {
            world.reset();
            world.addSprite('t', 2 + side * east, 2 + side * south);
            world.addSprite('t', 2 - side * east, 2 - side * south);
            Sprite sprite = world.addSprite('2', 2 - south, 2 - east);

            assertThat(sprite.move(stepX, stepY)).isFalse();
            assertIsAt(sprite, 2 - south, 2 - east);
        }
    }

    @Test
    void aLongMoveStopsAtAWallInsteadOfJumpingThroughIt() {
        Sprite sprite = world.addSprite('2', 3.5, 1.5);

        assertThat(sprite.move(0, 1)).isTrue();
        assertThat(sprite.move(0, 2)).isFalse();
        assertIsAt(sprite, 3.5, 2.8);
        sprite.stop();
        world.tick();
        assertThat(sprite.isBlocked())
                .as("standing still does not count as a move")
                .isTrue();
    }

    @Test
    void aSolidSpriteFromTheMapBlocksItsWholeCellUntilItIsChanged() {
        Sprite sprite = world.addSprite('2', 4.5, 4.5);
        world.sprite(0).solid(true);
        sprite.move(2, 0);
        assertIsAt(sprite, 4.8, 4.5);

        world.sprite(0).solid(false);
        sprite.move(2, 0);
        assertIsAt(sprite, 5.8, 4.5);
        assertThat(world.symbol(5, 4)).isEqualTo('0');
    }

    @Test
    void aSpriteCanBeHitInEveryCellThatItOverlaps() {
        Sprite sprite = world.addSprite('k', 2.5, 1.7);
        assertThat(world.castWithSprites(1.5, 2.1, 90, hit).sprite()).isNull();

        sprite.scale(1);
        assertThat(world.castWithSprites(1.5, 2.1, 90, hit).sprite()).isSameAs(sprite);
        sprite.place(4.5, 1.5);
        assertThat(world.castWithSprites(4.5, 2.5, 0, hit).sprite()).isSameAs(sprite);
    }

    @Test
    void aSpriteAddedBySetCellCanBeHit() {
        world.setCell(2, 1, 'k');

        assertThat(world.castWithSprites(1.5, 1.5, 90, hit).symbol()).isEqualTo('k');
    }

    @ParameterizedTest
    @CsvSource({"1, 0", "-1, 0", "0, 1", "0, -1"})
    void aSolidBodyBlocksAcrossACellBoundary(int east, int south) {
        World room = Worlds.withLegend("111111", "1N0001", "100001", "100001", "100001", "111111");
        double x = east == 0 ? 2.5 : 3;
        double y = south == 0 ? 2.5 : 3;
        room.addSprite('t', x + 0.3 * east, y + 0.3 * south).scale(0.1);
        Sprite sprite = room.addSprite('2', x - 0.15 * east, y - 0.15 * south);

        assertThat(sprite.move(0.09 * east, 0.09 * south)).isFalse();
        assertIsAt(sprite, x - 0.1 * east, y - 0.1 * south);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aStepIntoTwoBodiesSlidesRoundTheNearer(boolean nearerFirst) {
        for (boolean isNearer : new boolean[] {nearerFirst, !nearerFirst}) {
            world.addSprite('t', isNearer ? 2.5 : 2.68, isNearer ? 1.8 : 1.5);
        }
        Sprite sprite = world.addSprite('2', 2.2, 1.5);

        sprite.move(0.09, 0.02);

        assertIsAt(sprite, 2.5 - 0.24, 1.8 - 0.32);
    }

    @Test
    void aSpriteFromTheMapThatHasMovedIsStillSolidInACopy() {
        world.sprite(0).move(0, -1);

        assertThat(List.of(world.copy(), world)).allSatisfy(each -> {
            Sprite sprite = each.addSprite('2', 5.5, 2.5);
            sprite.move(0, 1);
            assertIsAt(sprite, 5.5, 3.1);
        });
    }

    @Test
    void aSpriteFromTheMapCanBePlacedInItsOwnCellButNotInAWall() {
        assertThatIllegalArgumentException().isThrownBy(() -> world.sprite(0).place(3.5, 3.5));
        assertIsAt(world.sprite(0).place(5.3, 4.4), 5.3, 4.4);
    }

    @Test
    void aTickDoesNotChangeAStoppedSprite() {
        world.addSprite('2', 2.5, 1.5).walk(90, 1).stop();
        long changes = world.state.changeCount();

        world.tick();

        assertThat(world.state.changeCount()).isEqualTo(changes);
    }

    /** A step that ends midway between two bodies collides with the western or the northern one. */
    @ParameterizedTest
    @CsvSource({"1, 0, 1", "1, 0, -1", "0, 1, 1", "0, 1, -1"})
    void aTieBetweenTwoBodiesIsBrokenByPositionAndNotByOrder(int east, int south, int firstSide) {
        for (int side : new int[] {firstSide, -firstSide}) {
            world.addSprite('t', 2 + 0.25 * side * east, 2 + 0.25 * side * south);
        }
        Sprite sprite = world.addSprite('2', 2 + 0.0625 * east, 2 + 0.0625 * south);

        sprite.move(-0.0625 * east, -0.0625 * south);

        assertIsAt(sprite, 2 + 0.0625 * east, 2 + 0.0625 * south);
    }
}
