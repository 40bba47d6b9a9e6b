package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests how sprites move, block, animate, and appear to rays and to the renderer. */
class SpriteTest {
    private final World world = Worlds.withLegend("111111111", "1E000D001", "100001111", "10t001111", "111111111");
    private final Hit hit = new Hit();

    @Test
    void aSpriteWalksAtItsSpeedSlidesAlongWallsAndStops() {
        Sprite sprite = world.addSprite('2', 1.5, 2.5).walkToward(9, 2.5, 2);
        Worlds.run(world, 60);
        assertThat(sprite.x()).isCloseTo(2.5, within(1e-9));
        sprite.stop();
        Worlds.run(world, 60);
        assertThat(sprite.distanceTo(2.5, 1.5)).isCloseTo(1, within(1e-9));
        assertThat(sprite.heading()).isEqualTo(90);

        assertThat(sprite.move(0.5, 0)).isTrue();
        assertThat(sprite.move(900, 900)).isFalse();
        assertThat(sprite.distanceTo(4.8, 3.8)).isLessThan(1e-9);
    }

    @Test
    void aSolidSpriteAndAPlayerBlockEachOther() {
        Player player = world.addPlayer();
        Sprite sprite = world.addSprite('2', 3.5, 1.5).solid(true);
        sprite.move(-3, 0);
        assertThat(sprite.x()).isCloseTo(1.9, within(1e-5));
        player.steer(1, 0, 0);
        Worlds.run(world, 30);
        assertThat(player.x()).isCloseTo(1.5, within(1e-5));
        sprite.solid(false);
        Worlds.run(world, 40);
        assertThat(player.x()).isCloseTo(2.5, within(1e-5));
    }

    @Property(seed = "1", tries = 200, shrinking = ShrinkingMode.OFF)
    void bodiesNeverEnterAWallOrEachOther(@ForAll long seed) {
        Random random = new Random(seed);
        World room = Worlds.withLegend("111111", "100001", "101N01", "1000t1", "111111");
        List<Sprite> crowd = IntStream.range(1, 5)
                .mapToObj(x -> room.addSprite('t', x + 0.5, 1.5))
                .toList();
        for (int step = 0; step < 100; step++) {
            crowd.get(step % 4).walk(360 * random.nextDouble(), 20 * random.nextDouble());
            Worlds.run(room, 3);
            for (Sprite one : crowd) {
                assertThat(room.isFree((int) one.x(), (int) one.y())).isTrue();
                assertThat(crowd.stream()
                                .filter(other -> other.distanceTo(one.x(), one.y()) < 0.399)
                                .count())
                        .isOne();
            }
        }
    }

    @Test
    void aSpriteFromTheMapFreesItsCellWhenItMovesAndCanHoldADoorOpen() {
        Sprite table = world.sprite(0);
        assertThat(world.isFree(2, 3)).isFalse();
        world.toggleDoor(5, 1);
        Worlds.run(world, 60);
        table.place(5.5, 1.5);

        assertThat(world.symbol(2, 3)).isEqualTo('0');
        assertThat(world.toggleDoor(5, 1)).isFalse();
        world.removeSprite(table);
        assertThat(world.toggleDoor(5, 1)).isTrue();
        assertThatIllegalStateException().isThrownBy(() -> table.scale(1));
    }

    @Test
    void aRayHitsTheNearestSpriteWithinHalfItsScale() {
        Sprite far = world.addSprite('2', 4.5, 1.5);
        Sprite near = world.addSprite('b', 3, 1.7);

        assertThat(world.castWithSprites(1.5, 1.5, 90, hit).sprite()).isSameAs(near);
        assertThat(List.of(hit.distance(), hit.symbol(), hit.surface(), hit.face(), hit.cellX(), hit.x()))
                .containsExactly(1.5, 'b', Surface.SPRITE, Direction.WEST, 3, 3.0);
        near.scale(0.3);
        assertThat(world.castWithSprites(1.5, 1.5, 90, hit).sprite()).isSameAs(far);
        assertThat(world.castWithSprites(4.5, 1.5, 90, hit).symbol()).isEqualTo('D');
        assertThat(world.cast(1.5, 1.5, 90, hit).sprite()).isNull();
        assertThat(world.castWithSprites(2.5, 1.5, 180, hit).face()).isEqualTo(Direction.NORTH);
    }

    @Test
    void wallsAndClosedDoorsBlockSightAndSpritesDoNot() {
        assertThat(world.canSee(1.5, 3.5, 4.5, 3.5, hit)).isTrue();
        assertThat(world.canSee(1.5, 3.5, 1.5, 3.5, hit)).isTrue();
        assertThat(world.canSee(1.5, 1.5, 7.5, 1.5, hit)).isFalse();
        world.toggleDoor(5, 1);
        Worlds.run(world, 60);
        assertThat(world.canSee(1.5, 1.5, 7.5, 1.5, hit)).isTrue();
        assertThat(world.canSee(4.5, 3.5, 7.5, 1.5, hit)).isFalse();
    }

    /** Returns which of 16 pictures is drawn at the middle of the view. Picture n has the colour n. */
    private int pictureSeen() {
        Texture strip = Texture.of(
                16, 1, IntStream.range(0, 16).map(n -> 0xFF000000 | n).toArray());
        return Worlds.render(
                                world,
                                Textures.builtIn(world.scene()).with(Surface.SPRITE, strip),
                                Camera.at(1.5, 1.5, 90),
                                9,
                                9)
                        .pixels()[40]
                & 0xFFFFFF;
    }

    @ParameterizedTest
    @CsvSource({"270, 0, 0", "292, 0, 0", "293, 0, 7", "180, 0, 2", "90, 0, 4", "0, 1, 14", "0, 2, 6"})
    void withViewsThePictureDependsOnTheSideThatIsSeen(double heading, int frame, int picture) {
        world.addSprite('2', 3.5, 1.5).walk(heading, 0).views(true).frame(frame);

        assertThat(pictureSeen()).isEqualTo(picture);
    }

    @Test
    void aFrameCanBeHeldAndTheAnimationResumed() {
        Sprite sprite = world.addSprite('2', 3.5, 1.5).frame(21);
        Worlds.run(world, 36);
        assertThat(pictureSeen()).isEqualTo(5);
        sprite.animate();
        assertThat(pictureSeen()).isEqualTo(3);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 3})
    void theSpriteLimitDropsTheFarthestSprites(int threads) {
        World hall = Worlds.of("1111111", "1000001", "1E00001", "1000001", "1111111");
        for (double x : new double[] {5.5, 3.5, 4.5}) {
            hall.addSprite('2', x, x - 2).scale(0.3);
        }
        int[] labels = new int[200 * 100];
        try (Renderer renderer = Renderer.builder(hall, Textures.builtIn(hall.scene()))
                .look(Look.PLAIN.withSpriteLimit(2))
                .threads(threads)
                .build()) {
            renderer.render(Camera.at(1.5, 2.5, 90), Frame.allocate(200, 100), null, labels);
        }

        assertThat(Arrays.stream(labels)
                        .filter(Labels::isSprite)
                        .map(Labels::spriteId)
                        .distinct())
                .containsExactlyInAnyOrder(1, 2);
    }

    @Test
    void anEditIsRefusedIfItWouldOpenTheMapOrPutSomethingSolidOnABody() {
        world.addPlayer();
        world.addSprite('2', 3.95, 2.5);

        assertThat(world.setCell(0, 1, '0')).isFalse();
        assertThat(world.setCell(5, 2, ' ')).isFalse();
        assertThat(world.setCell(1, 1, 'B')).isFalse();
        assertThat(world.setCell(4, 2, 't')).isFalse();
        assertThat(world.setCell(7, 3, ' ')).isTrue();
        assertThat(world.setCell(4, 2, 'k')).isTrue();
        assertThat(world.setCell(2, 3, 'D')).isTrue();
        assertThat(world.sprite(0).isPresent()).isFalse();
        assertThat(world.cast(1.5, 3.5, 90, hit).symbol()).isEqualTo('D');
    }

    @Test
    void aDoorChangesShapeWhenAWallBesideItGoesAndIsRemovedWithItsCell() {
        Door door = world.door(5, 1);
        world.setCell(5, 2, '0');
        assertThat(world.cast(1.5, 1.5, 90, hit).distance()).isEqualTo(3.5);
        world.setCell(5, 1, '0');
        assertThatIllegalStateException().isThrownBy(door::toggle);
    }

    @Test
    void aMissileCanBeStoppedInTheTickWhenItHitsAWall() {
        Sprite missile = world.addSprite('2', 1.5, 2.5).walk(45, 30);
        int[] ticks = {0};
        world.advance(100_000_000, () -> {
            ticks[0]++;
            if (missile.isPresent() && missile.isBlocked()) {
                world.removeSprite(missile);
            }
        });

        assertThat(ticks[0]).isEqualTo(12);
        assertThat(missile.isPresent()).isFalse();
        assertThat(missile.distanceTo(2.9, 1.2)).isLessThan(0.1);
    }

    @ParameterizedTest
    @CsvSource({"4.9, 3.9, true", "4.9, 4.1, false", "5.1, 3.9, false", "1.5, 4, true", "1e200, 1.5, false"})
    void sightEndsAtTheWallInAnyDirection(double x, double y, boolean isSeen) {
        assertThat(world.canSee(1.5, 1.5, x, y, hit)).isEqualTo(isSeen);
    }

    @Test
    void gettersReturnTheLegendsOptionsAndLaterChanges() {
        World level = Worlds.withLegend("11111", "1Ekb1", "11111");
        Function<Sprite, List<Object>> properties = sprite -> List.of(
                sprite.id(),
                sprite.label(),
                sprite.symbol(),
                sprite.scale(),
                sprite.elevation(),
                sprite.isSolid(),
                sprite.isBreakable());

        assertThat(properties.apply(level.sprite(0))).containsExactly(0, 256, 'k', 0.5, 0.0, false, false);
        assertThat(properties.apply(level.sprite(1).elevation(0.25)))
                .containsExactly(1, 257, 'b', 1.0, 0.25, true, true);
        assertThat(Labels.spriteId(level.sprite(0).label())).isZero();
    }

    @Test
    void aSpriteFacesThePointThatItWalksToward() {
        Sprite sprite = Worlds.withLegend("11111", "1E021", "11111").sprite(0);

        assertThat(sprite.walkToward(2.5, 0.5, 1).heading()).isCloseTo(315, within(1e-9));
    }

    @Test
    void exactlyEightPicturesAreEnoughForViews() {
        World level = Worlds.of("11111", "1E021", "11111");
        int[] views = IntStream.range(0, 8).map(view -> 0xFF000000 | view).toArray();
        Textures textures = Textures.builtIn(level.scene()).with(Surface.SPRITE, Texture.of(8, 1, views));

        level.sprite(0).views(true).walk(90, 0);

        assertThat(Worlds.render(level, textures, Camera.at(1.5, 1.5, 90), 1, 1).pixels())
                .containsExactly(views[4]);
    }

    @Test
    void theSpriteLimitKeepsTheNearestSpriteEvenIfAFartherOneIsFoundFirst() {
        World hall = Worlds.of("1111111111", "1000000001", "1000000001", "1000N00001", "1111111111");
        Textures textures = Textures.builtIn(hall.scene()).with(Surface.SPRITE, Texture.ofColor(5));
        hall.addSprite('2', 5.1, 1.5);
        Sprite nearer = hall.addSprite('2', 5.05, 3.5);
        Frame frame = Frame.allocate(64, 32);
        int[] labels = new int[64 * 32];

        try (Renderer renderer = Renderer.builder(hall, textures)
                .look(Look.PLAIN.withSpriteLimit(1))
                .build()) {
            renderer.render(Camera.at(1.5, 2.5, 90), frame, null, labels);
        }

        assertThat(Arrays.stream(labels).filter(Labels::isSprite)).containsOnly(nearer.label());
    }

    @Test
    void aWallHidesASpriteThatIsExactlyInItsPlane() {
        World level = Worlds.of("11111", "1E011", "10001", "11111");
        Textures textures = Textures.builtIn(level.scene()).with(Surface.SPRITE, Texture.ofColor(5));
        Camera camera = Camera.at(1.5, 1.9, 90);
        Frame frame = Frame.allocate(1, 1);
        level.addSprite('2', 3, 2.25);

        try (Renderer renderer = Renderer.of(level, textures)) {
            renderer.render(camera, frame);

            assertThat(frame.pixels()).doesNotContain(0xFF000005);
            assertThat(renderer.pick(camera, frame, 0, 0)).isEqualTo('1');
        }
        assertThat(level.castWithSprites(1.5, 1.9, 90, new Hit()).symbol()).isEqualTo('1');
    }

    @Test
    void settingTheFrameThatASpriteReportsFreezesTheAnimation() {
        Sprite sprite = world.addSprite('2', 3.5, 1.5);
        Worlds.run(world, 36);
        assertThat(sprite.isAnimated()).isTrue();

        sprite.frame(sprite.frame());
        Worlds.run(world, 36);

        assertThat(sprite.isAnimated()).isFalse();
        assertThat(sprite.frame()).isEqualTo(3).isEqualTo(pictureSeen());
        assertThat(sprite.hasViews()).isFalse();
        assertThat(sprite.views(true).hasViews()).isTrue();
    }

    @Test
    void aPictureDoesNotReachThroughAClosedCorner() {
        World world = Worlds.of("111111", "101111", "110001", "110001", "1100N1", "111111");
        Sprite sealed = world.addSprite('2', 1.5, 1.5);
        sealed.move(1, 1);
        Frame frame = Frame.allocate(320, 200);
        int[] labels = new int[320 * 200];
        Textures textures = Textures.builtIn(world.scene()).with(Surface.SPRITE, Texture.ofColor(1));
        Renderer renderer = Renderer.of(world, textures);

        for (int heading = 0; heading < 360; heading += 3) {
            renderer.render(Camera.at(4.5, 2.1, heading), frame, null, labels);

            assertThat(labels).doesNotContain(sealed.label());
        }
        for (double heading = 265; heading < 275; heading += 0.1) {
            assertThat(world.castWithSprites(2.4, 2.02, heading + 45, new Hit()).sprite())
                    .isNull();
        }
    }

    @Test
    void aRadiusKeepsASpriteThatFarFromWallsAndOtherBodies() {
        World world = Worlds.of("1111111", "1000001", "1000001", "1N00001", "1111111");
        Sprite wide = world.addSprite('2', 5.8, 1.2).solid(true).radius(0.5);
        Sprite narrow = world.addSprite('2', 2.5, 1.5).solid(true);

        narrow.move(9, 0);

        assertThat(List.of(wide.x(), wide.y(), wide.radius())).containsExactly(5.5, 1.5, 0.5);
        assertThat(narrow.x()).isCloseTo(4.8, within(1e-9));
        assertThatIllegalArgumentException().isThrownBy(() -> wide.radius(0.6));
    }
}
