package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.cub3d.format.Direction;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stepping, falling and headroom, and what heights mean for sight, paths and the sword. */
class HeightsTest {
    private static final String LEGEND = """
            SKY 90,140,220
            CELL a floor height=0.3 ceiling=sky 1,1,1
            CELL b floor height=0.6 ceiling=sky 1,1,1
            CELL c floor height=0.9 ceiling=sky 1,1,1
            CELL g floor ceiling=sky 1,1,1
            CELL p floor height=-3 ceiling=sky 1,1,1
            CELL l floor roof=0.7 1,1,1
            CELL x floor roof=0.69 1,1,1
            CELL v wall height=0.4 1,1,1
            CELL w sprite solid breakable chase=2 1,1,1
            CELL Y sprite scale=4 on=g 0,255,0
            CELL G door on=c 1,1,1
            """;

    private World world;
    private Player player;

    private void start(String... rows) {
        world = Worlds.white(LEGEND, rows);
        player = world.addPlayer();
    }

    private void startInCorridor(String cells) {
        String wall = "1".repeat(cells.length() + 2);
        start(wall, "1" + cells + "1", wall);
    }

    @ParameterizedTest
    @CsvSource({"Egabc, 5.8, 0.9", "Egbc, 2.8, 0", "Eglg, 4.8, 0", "Egxg, 2.8, 0", "Egal, 3.8, 0.3", "Egpg, 3.8, -3"})
    void aPlayerAndASpriteStopAtAHighStepOrALowCeiling(String cells, double x, double level) {
        startInCorridor(cells);
        Sprite sprite = world.addSprite('2', 1.5, 1.5).walk(90, 12);
        player.pace(4).steer(1, 0, 0);

        Worlds.run(world, 300);

        assertThat(new double[] {player.x(), player.level(), player.eyeHeight(), sprite.x(), sprite.level()})
                .containsExactly(new double[] {x, level, level + 0.5, x, level}, within(1e-9));
    }

    @Test
    void theEyeAndTheBodyMoveSmoothlyUpStairsAndOffALedge() {
        startInCorridor("Egabcggg");
        player.steer(1, 0, 0);
        double highest = 0;
        for (int tick = 0; tick < 400; tick++) {
            double eye = player.eyeHeight();
            double x = player.x();
            world.tick();
            highest = Math.max(highest, player.eyeHeight());

            assertThat(player.eyeHeight()).isCloseTo(eye, within(0.04));
            assertThat(player.x()).isBetween(x, x + 0.05);
        }
        assertThat(highest).isCloseTo(1.4, within(0.02));
        assertThat(player.eyeHeight()).isEqualTo(0.5);
    }

    @Test
    void aBodyThatStopsJustOverALedgeSlidesOffAndFalls() {
        startInCorridor("Egpp");
        Sprite sprite = world.addSprite('2', 2.5, 1.5);
        sprite.move(0.51, 0);
        assertThat(sprite.level()).isZero();

        Worlds.run(world, 240);

        assertThat(new double[] {sprite.x(), sprite.level()}).containsExactly(new double[] {3.2, -3}, within(1e-9));
    }

    @Test
    void aSolidSpriteBelowALedgeLeavesNobodyHanging() {
        start("1111111", "1ggggg1", "1Ebggg1", "1ggggg1", "1111111");
        world.addSprite('w', 3.45, 2.5).chase(0);
        player.place(2.5, 2.5, 90).steer(1, 0, 0);
        Worlds.run(world, 240);
        assertThat(player.level()).isZero();

        player.steer(0, 1, 0);
        Worlds.run(world, 120);

        assertThat(player.y()).isEqualTo(3.8);
    }

    @Test
    void nobodyCrossesAPitBetweenTwoCornersThatTouch() {
        start("11111", "1Egp1", "1ggp1", "1ppg1", "11111");
        player.place(2.5, 2.5, 135).pace(4).steer(1, 0, 0);

        Worlds.run(world, 200);

        assertThat(player.level()).isEqualTo(-3);
    }

    @Test
    void aFloorLiftsOrDropsWhoeverStandsOnItButCrushesNobody() {
        startInCorridor("Egg");
        Sprite sprite = world.addSprite('2', 1.4, 1.5);

        assertThat(world.setFloor(1, 1, 'x')).isFalse();
        assertThat(world.setCell(1, 1, 'x')).isFalse();
        assertThat(world.setFloor(1, 1, 'c')).isTrue();
        assertThat(List.of(player.level(), sprite.level())).containsOnly(0.9);
        world.setFloor(1, 1, 'p');
        Worlds.run(world, 10);
        assertThat(List.of(player.level(), sprite.level())).allMatch(level -> level > 0.8 && level < 0.9);
        Worlds.run(world, 200);
        assertThat(List.of(player.level(), sprite.level())).containsOnly(-3.0);
    }

    @Test
    void aChaserTakesTheStairsAndCatchesNobodyFromBelowALedge() {
        start("1111111", "1gggcc1", "1gE1cc1", "1gabcc1", "1111111");
        player.place(4.2, 1.5, 0);
        Sprite chaser = world.addSprite('w', 3.8, 1.5).hits(9);
        chaser.breakable(false).strike(player);
        Worlds.pollEvents(world);

        Worlds.run(world, 120);
        assertThat(Worlds.pollEvents(world)).isEmpty();
        Worlds.run(world, 600);

        assertThat(Worlds.pollEvents(world)).singleElement().asString().startsWith("PLAYER_CAUGHT");
        assertThat(chaser.level()).isEqualTo(0.9);
    }

    @Test
    void aPathGoesDownALedgeAndNotUpIt() {
        start("111111", "1Egcc1", "1gabc1", "111111");
        PathFinder paths = PathFinder.of(world);
        int[] distances = new int[24];

        paths.distancesFrom(2, 1, distances);
        assertThat(paths.nextStep(3, 1, distances)).isEqualTo(Direction.WEST);
        paths.distancesFrom(3, 1, distances);
        assertThat(distances[6 + 2]).isEqualTo(3);
        assertThat(paths.nextStep(2, 1, distances)).isEqualTo(Direction.SOUTH);
    }

    @ParameterizedTest
    @CsvSource({
        "Egab, 2.5, 4.0, true",
        "Eggb, 3.8, 4.2, true",
        "Ebgg, 2.8, 3.2, true",
        "Egcg, 2.8, 4.2, false",
        "Egpp, 2.8, 3.2, false"
    })
    void theSwordReachesUpAndDownAStepButNotThroughAFloor(String cells, double playerX, double targetX, boolean hits) {
        startInCorridor(cells);
        player.place(playerX, 1.5, 90).swing();
        Sprite target = world.addSprite('w', targetX, 1.5).chase(0);

        Worlds.run(world, 60);

        assertThat(target.isPresent()).isEqualTo(!hits);
    }

    @Test
    void aDoorOnALedgeIsOutOfReach() {
        startInCorridor("EgGc");

        assertThat(player.place(2.5, 1.5, 90).doorInReach()).isNull();
        assertThat(player.place(4.5, 1.5, 270).doorInReach()).isSameAs(world.door(3, 1));
    }

    @Test
    void aCastMeetsARiserAndPassesOverALowWall() {
        start("vvvvvvv", "vgEgbgv", "vvvvvvv");
        Hit hit = new Hit();

        world.cast(2.5, 1.5, 90, hit);
        assertThat(List.<Object>of(hit.symbol(), hit.distance(), hit.height(), hit.leftMap()))
                .containsExactly('b', 1.5, 0.5, false);
        world.cast(2.5, 1.5, 270, hit);
        assertThat(List.<Object>of(hit.distance(), hit.leftMap())).containsExactly(2.5, true);
        assertThat(world.canSee(2.5, 1.5, 4.5, 1.5, hit)).isTrue();
        assertThat(world.canSee(2.5, 1.5, 5.5, 1.5, hit)).isFalse();
        assertThat(world.canSee(2.5, 1.5, 3.5, 1.5, hit)).isTrue();
        assertThat(hit.symbol()).isEqualTo('b');
    }

    @Test
    void aLargeSpriteShowsOverAWallThoughNoRayCrossesItsCell() {
        start("1111111", "1gggYg1", "1111111", "1ggggg1", "1ggggg1", "1ggNgg1", "1111111");
        Frame frame = Frame.allocate(9, 200);
        try (Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()))) {
            assertThat(renderer.pick(Camera.at(3.5, 5.5, 0), frame, 4, 20))
                    .isEqualTo(world.sprite(0).label());
            assertThat(renderer.pick(Camera.at(3.5, 5.5, 0), frame, 4, 100)).isEqualTo('1');
        }
    }

    @Test
    void aCameraStandsOnTheFloorUntilItIsGivenAHeight() {
        startInCorridor("E0c");
        Frame frame = Frame.allocate(11, 10);
        Camera camera = Camera.at(0, 0, 0).place(player).place(3.5, 1.5, 270);
        try (Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()))) {
            assertThat(camera.height()).isNaN();
            renderer.render(camera, frame);
            assertThat(renderer.isCurrent(camera.height(1.5), frame)).isFalse();
            renderer.render(camera.height(0.5).place(1.5, 1.5, 90), frame);
            assertThat(renderer.depth(5)).isEqualTo(1.5);
            renderer.render(camera.height(2).place(0.5, 0.5, 0), frame);
            assertThat(renderer.depth(5)).isInfinite();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> renderer.render(camera.height(0.5).place(3.5, 1.5, 0), frame))
                    .withMessageContaining("in a floor or a roof");
        }
    }

    @Test
    void aSaveSurvivesTallerWallsButNotANewLedge() throws IOException {
        String[] rows = {"11111", "1Egg1", "11111"};
        ByteArrayOutputStream save = new ByteArrayOutputStream();
        start(rows);
        player.place(2.5, 1.5, 0);
        world.write(save);
        World taller = Worlds.white(LEGEND + "HEIGHT 3", "11111", "1Eag1", "11111");
        World ledged = Worlds.white(LEGEND, "11111", "1Egc1", "11111");

        taller.read(new ByteArrayInputStream(save.toByteArray()));

        assertThat(taller.player(0).level()).isEqualTo(0.3);
        assertThatIOException().isThrownBy(() -> ledged.read(new ByteArrayInputStream(save.toByteArray())));
    }
}
