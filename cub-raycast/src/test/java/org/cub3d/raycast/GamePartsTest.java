package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;

/** Tests the small parts of the API that a game is built from. */
class GamePartsTest {
    @Test
    void aSpriteWithViewsHasAColumnForEachSideAndARowForEachFrameEvenAfterAReset() {
        World world =
                Worlds.white("CELL v sprite views built-in/sprite.xpm", "11111", "10001", "10v01", "1N001", "11111");
        int[] texels =
                IntStream.range(0, 8 * 9).map(picture -> 0xFF000000 | picture).toArray();
        Textures textures = Worlds.whiteTextures(world).with('v', Texture.of(8, 9, texels));
        world.sprite(0).views(false);
        world.reset();
        world.sprite(0).frame(8);
        for (int side = 0; side < 8; side++) {
            double radians = Math.toRadians(45 * side);
            Camera camera = Camera.at(2.5 + Math.sin(radians), 2.5 - Math.cos(radians), 45 * side + 180);
            for (Look look : List.of(Look.PLAIN, Look.GAME)) {
                assertThat(Worlds.render(world, textures, look, camera, 9, 9).pixels()[40])
                        .isEqualTo(texels[8 * 8 + side]);
            }
        }
    }

    @Test
    void aRangeOfFramesPlaysOnceOrLoopsAtItsOwnRate() {
        World world = Worlds.of("11111", "1N221", "11111");
        Sprite once = world.sprite(0).play(4, 6, 2);
        Sprite looping = world.sprite(1);
        List<String> frames = new ArrayList<>();
        for (int i = 0; i < 5; i++) {
            looping.loop(1, 2, 2);
            frames.add(once.frame() + " " + once.isPlaying() + " " + looping.frame());
            Worlds.run(world, 60);
        }
        assertThat(frames).containsExactly("4 true 1", "5 true 2", "6 true 1", "6 false 2", "6 false 1");
    }

    @Test
    void aCastPassesThroughTheSpritesThatItIsNotGiven() {
        World world = Worlds.withLegend("111111", "1Ek2b1", "111111");
        Hit hit = new Hit();
        assertThat(world.castWithSprites(1.5, 1.5, 90, Sprite::isBreakable, hit).symbol())
                .isEqualTo('b');
        assertThat(world.castWithSprites(1.5, 1.5, 90, sprite -> false, hit).symbol())
                .isEqualTo('1');
        assertThat(world.castWithSprites(1.5, 1.5, 90, hit).symbol()).isEqualTo('k');
    }

    @Test
    void aWeaponDrawsThePictureThatItIsToldTo() {
        Frame frame = Frame.allocate(2, 2);
        Weapon.of(Texture.of(3, 1, new int[] {0xFF000001, 0xFF000002, 0xFF000003}))
                .draw(2, frame);
        assertThat(frame.pixels()).containsOnly(0xFF000003);
    }

    @Test
    void distancesGoRoundObstaclesAndAStepLeadsDownThem() {
        World world = Worlds.withLegend("1111111", "1Nt0D01", "1000111", "1111111");
        PathFinder paths = PathFinder.of(world);
        int[] distances = new int[7 * 4];
        paths.distancesFrom(1, 1, distances);
        assertThat(Arrays.copyOfRange(distances, 7, 21))
                .containsExactly(-1, 0, -1, 4, -1, -1, -1, -1, 1, 2, 3, -1, -1, -1);
        assertThat(Arrays.asList(
                        paths.nextStep(3, 1, distances),
                        paths.nextStep(2, 1, distances),
                        paths.nextStep(1, 1, distances),
                        paths.nextStep(5, 1, distances)))
                .containsExactly(Direction.SOUTH, Direction.WEST, null, null);

        paths.throughDoors(door -> door.key() == Door.NO_KEY).distancesFrom(1, 1, distances);
        assertThat(distances[7 + 5]).isEqualTo(6);
    }

    @Test
    void aPlayerIsSeenByOthersAsASpriteThatFollowsThemThroughResetsAndCopies() {
        World world = Worlds.withLegend("111111", "1E0001", "111111");
        Player seen = world.addPlayer();
        seen.appearAs('t');
        world.reset();
        seen.steer(1, 0, 0);
        Worlds.run(world, 80);
        seen.turn(45);

        World copy = world.copy();
        Sprite sprite = copy.castWithSprites(1.5, 1.5, 90, new Hit()).sprite();
        assertThat(sprite.player()).isSameAs(copy.player(0));
        assertThat(List.of(sprite.x(), sprite.heading(), sprite.isSolid())).containsExactly(seen.x(), 135.0, false);
        assertThatIllegalStateException().isThrownBy(() -> sprite.walk(0, 1));

        Textures textures = Textures.builtIn(world.scene());
        Camera own = Camera.at(0, 0, 0).place(seen);
        copy.removePlayer(copy.player(0));
        assertThat(sprite.isPresent()).isFalse();
        assertThat(Worlds.render(world, textures, own, 20, 20).pixels())
                .isEqualTo(Worlds.render(copy, textures, own, 20, 20).pixels());
    }

    @Test
    void aMinimapFillsAFrameWithTheWholeMapAndEveryPlayer() {
        World world = Worlds.withLegend("111111", "1E0k01", "111111");
        world.addPlayer();
        world.addPlayer().place(4.5, 1.5, 0);
        Frame frame = Frame.allocate(60, 50);
        Minimap.of(world).showSprites(true).drawWhole(frame);
        assertThat(IntStream.range(0, 6).map(x -> frame.pixels()[25 * 60 + 10 * x + 5]))
                .containsExactly(
                        MinimapPainter.WALL,
                        MinimapPainter.PLAYER,
                        MinimapPainter.FLOOR,
                        MinimapPainter.KEY,
                        MinimapPainter.PLAYER,
                        MinimapPainter.WALL);
        assertThat(frame.pixels()[0]).isEqualTo(MinimapPainter.VOID);
        Minimap.of(world).showSprites(true).spriteColor('k', 0x123456).drawWhole(frame);
        assertThat(frame.pixels()[25 * 60 + 35]).isEqualTo(0xFF123456);

        Frame tiny = Frame.allocate(2, 1);
        Minimap.of(Worlds.of("111111", "1E0001", "111111")).drawWhole(tiny);
        assertThat(tiny.pixels()).containsOnly(MinimapPainter.WALL);
    }

    @Test
    void aMinimapCanShowOnlyWhatHasBeenSeenUntilAReset() {
        World world = Worlds.withLegend("111111111", "1X00E0Dk1", "111111111");
        Minimap minimap = Minimap.of(world).showSprites(true).showOnlySeen(true);
        Frame frame = Frame.allocate(400, 300);
        minimap.draw(Camera.at(4.5, 1.5, 90), frame);
        assertThat(frame.pixels())
                .contains(MinimapPainter.DOOR)
                .doesNotContain(MinimapPainter.KEY, MinimapPainter.EXIT);

        world.door(6, 1).openNow();
        minimap.explore(Camera.at(4.5, 1.5, 90), frame);
        minimap.draw(Camera.at(4.5, 1.5, 270), frame);
        assertThat(frame.pixels()).contains(MinimapPainter.KEY, MinimapPainter.EXIT);

        world.reset();
        minimap.drawWhole(frame);
        assertThat(frame.pixels()).containsOnly(MinimapPainter.VOID);
    }

    @Test
    void aFrameWritesRgbBytesAndNothingBeyondThem() {
        Frame frame = Frame.wrap(new int[] {0xFF010203, 0xFF848586, 0xFF070809}, 2, 1);
        for (ByteBuffer out : List.of(
                ByteBuffer.allocate(10).position(2).slice(),
                ByteBuffer.allocateDirect(8).order(ByteOrder.LITTLE_ENDIAN))) {
            frame.writeRgb(out.position(1));
            assertThat(out.position()).isEqualTo(7);
            byte[] bytes = new byte[8];
            out.get(0, bytes);
            assertThat(bytes).containsExactly(0, 1, 2, 3, 0x84, 0x85, 0x86, 0);
        }
    }

    @Test
    void renderersShareTexturesAndStaySeparate() {
        Random random = new Random(1);
        World world = Worlds.of("111", "1N1", "111");
        Textures large = Textures.builtIn(world.scene()).with(Surface.NORTH, Worlds.noise(512, 512, random));
        Camera camera = Camera.at(world.scene().spawn());
        Frame frame = Frame.allocate(16, 16);
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        try (Renderer first = Renderer.of(world, large)) {
            World other = world.copy();
            long before = threads.getCurrentThreadAllocatedBytes();
            try (Renderer second = first.forWorld(other)) {
                assertThat(threads.getCurrentThreadAllocatedBytes() - before).isLessThan(512 * 512);
                first.textures(large.with(Surface.NORTH, Worlds.noise(512, 512, random)));
                second.render(camera, frame);
                assertThat(frame.pixels())
                        .isEqualTo(Worlds.render(world, large, camera, 16, 16).pixels());
            }
        }
    }

    @Test
    void aBadArgumentThrowsAndChangesNothing() throws IOException {
        World world = Worlds.withLegend("1111", "1Nb1", "1111");
        Player player = world.addPlayer();
        Sprite sprite = world.sprite(0);
        PathFinder paths = PathFinder.of(world);
        byte[] before = Saves.write(world);
        List<ThrowingCallable> calls = List.of(
                () -> sprite.play(-1, 2, 10),
                () -> sprite.play(3, 2, 10),
                () -> sprite.loop(0, 2, 0),
                () -> sprite.loop(0, 2, Double.NaN),
                () -> sprite.hits(0),
                () -> sprite.chase(11),
                () -> sprite.strike(world.copy().player(0)),
                () -> player.appearAs('k'),
                () -> player.appearAs('1'),
                () -> player.appearAs('?'),
                () -> paths.distancesFrom(0, 0, new int[12]),
                () -> paths.distancesFrom(1, 1, new int[11]),
                () -> paths.nextStep(4, 0, new int[12]),
                () -> Weapon.of(Texture.ofColor(0)).draw(1, Frame.allocate(1, 1)),
                () -> Frame.allocate(2, 1).writeRgb(ByteBuffer.allocate(5)),
                () -> Frame.allocate(1, 1).writeRgb(ByteBuffer.allocate(5).asReadOnlyBuffer()));
        calls.forEach(call -> assertThatIllegalArgumentException().isThrownBy(call));
        assertThat(Saves.write(world)).isEqualTo(before);
    }
}
