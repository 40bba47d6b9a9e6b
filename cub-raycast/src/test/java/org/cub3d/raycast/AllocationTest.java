package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Checks that the engine allocates nothing after set-up, by reading the JVM's allocation counter for each thread. */
class AllocationTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();

    /** The JIT compiler allocates a few strings, once, on the thread that makes a method hot. So we try again. */
    private static final int ATTEMPTS = 10;

    @ParameterizedTest
    @CsvSource({"160, 120, 1, false", "641, 481, 1, false", "641, 481, 3, true"})
    void playingAllocatesNothingOnAnyThread(int width, int height, int threads, boolean texturedFloor) {
        World world = Worlds.of("111111111", "1020D0201", "10N01D111", "120200D01", "111111111");
        Textures textures = Textures.builtIn(world.scene());
        textures = texturedFloor ? textures.with(Surface.FLOOR, textures.get(Surface.DOOR)) : textures;
        Player player = world.addPlayer();
        Camera camera = Camera.at(world.scene().spawn());
        Frame[] frames = {Frame.allocate(width, height), Frame.allocate(width / 2, height / 2)};
        Minimap minimap = Minimap.of(world);
        Weapon weapon = Weapon.of(textures.get(Surface.SPRITE));
        Hit hit = new Hit();
        Random random = new Random(1);

        try (Renderer renderer =
                Renderer.builder(world, textures).threads(threads).build()) {
            long[] workers = Arrays.stream(THREADS.getThreadInfo(THREADS.getAllThreadIds()))
                    .filter(thread -> thread != null && thread.getThreadName().startsWith("cub3d-render"))
                    .mapToLong(thread -> thread.getThreadId())
                    .toArray();
            assertThat(workers).hasSize(threads - 1);
            long allocated = -1;
            for (int attempt = 0; attempt < ATTEMPTS && allocated != 0; attempt++) {
                long byWorkers =
                        Arrays.stream(THREADS.getThreadAllocatedBytes(workers)).sum();
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 200; i++) {
                    player.steer(1, random.nextInt(3) - 1, 1);
                    player.use();
                    player.swing();
                    world.toggleDoor(4, 1);
                    world.advance(50_000_000);
                    world.cast(player.x(), player.y(), player.heading(), hit);
                    renderer.render(camera.place(player), frames[i % 2]);
                    weapon.draw(player, frames[i % 2]);
                    minimap.draw(camera, frames[i % 2]);
                }
                allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
                allocated +=
                        Arrays.stream(THREADS.getThreadAllocatedBytes(workers)).sum() - byWorkers;
            }
            assertThat(allocated).isZero();
        }
    }

    @Test
    void loadingEditingCopyingAndWritingDepthsAllocateNothing() {
        Random random = new Random(4);
        World[] levels = {Worlds.random(random), Worlds.random(random), Worlds.randomWithHeights(random, 16, 12)};
        Textures[] textures = Arrays.stream(levels)
                .map(level -> Worlds.randomTextures(level, random))
                .toArray(Textures[]::new);
        World world = levels[0].copy();
        Player player = world.addPlayer();
        World snapshot = world.copy();
        Camera camera = Camera.at(0, 0, 0);
        Frame frame = Frame.allocate(200, 120);
        float[] depths = new float[200 * 120];
        int[] labels = new int[200 * 120];
        KeyRing ring = KeyRing.of(world.scene(), textures[0]);
        Minimap minimap = Minimap.of(world).showSprites(true).showOnlySeen(true);
        PathFinder paths = PathFinder.of(world);
        ByteBuffer[] rgb = {ByteBuffer.allocate(3 * 200 * 120), ByteBuffer.allocateDirect(3 * 200 * 120)};

        try (Renderer renderer = Renderer.builder(world, textures[0])
                .look(Look.GAME.withSpriteLimit(5))
                .build()) {
            long allocated = -1;
            for (int attempt = 0; attempt < ATTEMPTS && allocated != 0; attempt++) {
                RandomPlay play = new RandomPlay(attempt);
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (int episode = 0; episode < 12; episode++) {
                    world.load(levels[episode % 3].scene());
                    renderer.textures(textures[episode % 3]);
                    for (int step = 0; step < 2000; step++) {
                        play.step(world);
                        if (step % 200 == 0) {
                            renderer.render(camera.place(player).pitch(step / 4000.0), frame, depths, labels);
                            renderer.pick(camera, frame, 100, 60);
                            renderer.isCurrent(camera, frame);
                            ring.draw(player, frame);
                            minimap.draw(camera, frame);
                            minimap.drawWhole(frame);
                            frame.writeRgb(rgb[episode % 2].clear());
                            paths.distancesFrom((int) player.x(), (int) player.y(), labels);
                            paths.nextStep(1, 1, labels);
                            snapshot.copyFrom(world);
                        }
                    }
                    world.reset();
                }
                allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(allocated).isZero();
        }
    }

    @Tag("heavy")
    @Test
    void aRenderersBuffersAreSmallerThanAVeryWideOrVeryTallFrame() {
        World world = Worlds.of("111", "1N1", "111");
        Frame[] frames = {Frame.allocate(16384, 64), Frame.allocate(64, 16384)};
        try (Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()))) {
            long before = THREADS.getCurrentThreadAllocatedBytes();
            Arrays.stream(frames).forEach(frame -> renderer.render(Camera.at(1.5, 1.5, 0), frame));

            assertThat(THREADS.getCurrentThreadAllocatedBytes() - before).isLessThan(4 * 16384 * 64);
        }
    }

    @Test
    void addingReservedSpritesAllocatesNothing() {
        long allocated = -1;
        for (int attempt = 0; attempt < ATTEMPTS && allocated != 0; attempt++) {
            World world = Worlds.of("111", "1N1", "111");
            world.reserveSprites(300);
            long before = THREADS.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 300; i++) {
                world.addSprite('2', 1.5, 1.5);
            }
            allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
        }
        assertThat(allocated).isZero();
    }
}
