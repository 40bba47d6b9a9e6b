package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.cub3d.format.Surface;
import org.cub3d.format.Textures;
import org.cub3d.raycast.SlowRenderer.Crossing;
import org.cub3d.raycast.paint.LoopChoice;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Property tests that compare frames of random worlds with the {@link SlowRenderer}, and with each other. */
class PicturePropertyTest {
    /**
     * A pixel's centre can lie on the edge of a texel. The colour at any of these offsets, in pixels, is then right.
     */
    private static final double[] NUDGES = {0, 1e-7, -1e-7, 1e-4, -1e-4, 0.01, -0.01};

    // The relative errors that a depth may have.
    private static final double DEPTH_TOLERANCE = 1e-6;
    private static final double NUDGED_DEPTH_TOLERANCE = 0.05;

    @Property(seed = "1", tries = 400, shrinking = ShrinkingMode.OFF)
    void everyPixelMatchesTheSlowRenderer(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 420) int width,
            @ForAll @IntRange(min = 1, max = 300) int height) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        Textures textures = Worlds.randomTextures(world, random);
        Camera camera = Worlds.randomCamera(world, random);
        Look look = Worlds.randomLook(random);
        Frame frame = Frame.allocate(width, height);
        float[] depths = new float[width * height];
        int[] labels = new int[width * height];
        SlowRenderer slow = new SlowRenderer(world, textures, look, camera, frame);

        List<String> wrong = new ArrayList<>();
        try (Renderer renderer = Renderer.builder(world, textures)
                .look(look)
                .threads(1 + random.nextInt(2))
                .build()) {
            renderer.render(camera, frame, depths, labels);
            for (int x = 0; x < width; x++) {
                List<Crossing> crossings = slow.trace(x);
                for (int y = 0, at = x; y < height && wrong.size() < 10; y++, at += width) {
                    SlowRenderer.Pixel actual = new SlowRenderer.Pixel(frame.pixels()[at], depths[at], labels[at]);
                    SlowRenderer.Pixel expected = slow.pixel(crossings, y, slow.ground(x, y));
                    if (!slow.agrees(actual, expected, DEPTH_TOLERANCE) && !isOnAnEdge(slow, x, y, actual)) {
                        wrong.add(x + "," + y + ": " + actual + ", not " + expected);
                    }
                    if (at % 97 == 0 && renderer.pick(camera, frame, x, y) != labels[at]) {
                        wrong.add(x + "," + y + ": pick returns a different label");
                    }
                }
            }
        }
        assertThat(wrong).as(() -> Worlds.describe(world, camera, frame)).isEmpty();
    }

    /** Returns true if the slow renderer gives the actual pixel after a change as small as a rounding error. */
    private static boolean isOnAnEdge(SlowRenderer slow, int x, int y, SlowRenderer.Pixel actual) {
        // A ray exactly through the corner of a block may hit either of its faces, even one that is seen edge-on.
        Crossing left = last(slow.trace(x - 1e-7));
        Crossing right = last(slow.trace(x + 1e-7));
        boolean isCorner = left.cellX() != right.cellX() || left.cellY() != right.cellY();
        boolean found = isCorner
                && Stream.of(left, right)
                        .anyMatch(side -> side.surface() == Surface.DOOR
                                && side.label() == actual.label()
                                && Math.abs(side.depth() - actual.depth()) < 1e-5);
        for (double bias : new double[] {1 - 1e-6, 1 + 1e-6}) {
            slow.depthBias = bias;
            found = found || isBesideAnEdge(slow, x, y, actual, 1) || isBesideAnEdge(slow, x, y, actual, -1);
        }
        slow.depthBias = 1;
        return found;
    }

    /**
     * The ground, a wall, a panel and a sprite may each have an edge here and round differently, so each is nudged
     * alone.
     */
    private static boolean isBesideAnEdge(
            SlowRenderer slow, int x, int y, SlowRenderer.Pixel actual, int spriteNudgeSign) {
        Collection<SlowRenderer.Pixel> grounds = nearbyGrounds(slow, x, y);
        for (double across : NUDGES) {
            List<Crossing> crossings = slow.trace(x + across, x + spriteNudgeSign * across);
            for (double down : NUDGES) {
                Collection<SlowRenderer.Pixel> possible = grounds;
                for (int i = crossings.size() - 1; i >= 0; i--) {
                    List<Crossing> layer = crossings.subList(i, i + 1);
                    possible = possible.stream()
                            .flatMap(behind ->
                                    Stream.of(slow.pixel(layer, y + down, behind), slow.pixel(layer, y - down, behind)))
                            .collect(Collectors.toSet());
                }
                if (possible.stream().anyMatch(pixel -> slow.agrees(actual, pixel, NUDGED_DEPTH_TOLERANCE))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns one pixel for each colour and label that the ground has within the nudges of a point. */
    private static Collection<SlowRenderer.Pixel> nearbyGrounds(SlowRenderer slow, int x, int y) {
        Map<List<Integer>, SlowRenderer.Pixel> byColor = new HashMap<>();
        for (double across : NUDGES) {
            for (double down : NUDGES) {
                SlowRenderer.Pixel ground = slow.ground(x + across, y + down);
                byColor.putIfAbsent(List.of(ground.color(), ground.label()), ground);
            }
        }
        return byColor.values();
    }

    @Property(seed = "2", tries = 500, shrinking = ShrinkingMode.OFF)
    void depthsAndSingleRaysMatchTheSlowRenderer(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        Camera camera = Worlds.randomCamera(world, random);
        camera.place(camera.x(), camera.y(), 360 * random.nextDouble());
        Frame frame = Frame.allocate(41, 30);
        Textures textures = Textures.builtIn(world.scene());
        SlowRenderer slow = new SlowRenderer(world, textures, Look.PLAIN, camera, frame);

        try (Renderer renderer =
                Renderer.builder(world, textures).threads(1 + random.nextInt(3)).build()) {
            renderer.render(camera, frame);
            for (int x = 0; x < frame.width(); x++) {
                assertThat(Math.abs(renderer.depth(x) - last(slow.trace(x)).depth()))
                        .isLessThan(1e-8);
            }
        }
        Crossing ahead = last(slow.trace(20));
        Hit hit = world.cast(camera.x(), camera.y(), camera.heading(), new Hit());
        assertThat(List.of(hit.cellX(), hit.cellY(), hit.surface()))
                .isEqualTo(List.of(ahead.cellX(), ahead.cellY(), ahead.surface()));
        assertThat(Math.abs(hit.distance() - ahead.depth())).isLessThan(1e-8);
    }

    private static Crossing last(List<Crossing> crossings) {
        return crossings.get(crossings.size() - 1);
    }

    @Property(seed = "3", tries = 150, shrinking = ShrinkingMode.OFF)
    void everyPainterAndThreadCountGivesTheSamePixels(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 700) int width,
            @ForAll @IntRange(min = 1, max = 700) int height) {
        Random random = new Random(seed);
        World world = Worlds.randomOfAnySort(random);
        assertAllAgree(world, Worlds.randomTextures(world, random), random, width, height);
    }

    @Tag("heavy")
    @ParameterizedTest
    @CsvSource({"1, 1, 64", "7680, 4320, 512", "1921, 1081, 4096", "16384, 3, 64", "3, 16384, 4096"})
    void paintersAndThreadCountsAgreeOnExtremeSizes(int width, int height, int textureSide) {
        Random random = new Random(width);
        World world = Worlds.of("1111111", "1000201", "101N0D1", "1000001", "1111111");
        Textures textures = Worlds.randomTextures(world, new Random(5))
                .with(Surface.NORTH, Worlds.noise(textureSide, textureSide, random))
                .with(Surface.FLOOR, Textures.builtIn(world.scene()).get(Surface.FLOOR))
                .with(Surface.CEILING, Textures.builtIn(world.scene()).get(Surface.CEILING));

        assertAllAgree(world, textures, Look.PLAIN, Camera.at(3.3, 1.7, 31), width, height, 3);
    }

    private static void assertAllAgree(World world, Textures textures, Random random, int width, int height) {
        assertAllAgree(
                world,
                textures,
                Worlds.randomLook(random).withSpriteLimit(random.nextInt(12)),
                Worlds.randomCamera(world, random),
                width,
                height,
                2 + random.nextInt(6));
    }

    private static void assertAllAgree(
            World world, Textures textures, Look look, Camera camera, int width, int height, int threads) {
        Frame expected = Worlds.render(world, textures, look, camera, width, height);
        int[] pixels = new int[width * height];
        for (Painting painting : Painting.values()) {
            Arrays.fill(pixels, 0);
            try (Pipeline pipeline = new Pipeline(world.state, textures, look, threads, painting, LoopChoice.best())) {
                pipeline.draw(camera, Frame.wrap(pixels, width, height), null, null);
            }
            assertThat(Arrays.mismatch(pixels, expected.pixels()))
                    .as("the first pixel where %s differs", painting)
                    .isEqualTo(-1);
        }
    }

    @Property(seed = "4", tries = 100, shrinking = ShrinkingMode.OFF)
    void aFrameDoesNotDependOnEarlierFrames(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.randomOfAnySort(random);
        Textures textures = Worlds.randomTextures(world, random);
        try (Renderer renderer =
                Renderer.builder(world, textures).threads(1 + random.nextInt(2)).build()) {
            for (int frames = 0; frames < 4; frames++) {
                Camera camera = Worlds.randomCamera(world, random);
                Frame frame = Frame.allocate(1 + random.nextInt(500), 1 + random.nextInt(400));
                renderer.render(camera, frame);

                assertThat(Arrays.mismatch(
                                frame.pixels(),
                                Worlds.render(world, textures, camera, frame.width(), frame.height())
                                        .pixels()))
                        .isEqualTo(-1);
            }
        }
    }

    @Property(seed = "6", tries = 60, shrinking = ShrinkingMode.OFF)
    void aRendererThatWatchedTheWorldChangeDrawsWhatANewOneDraws(@ForAll long seed) {
        Random random = new Random(seed);
        World world = seed % 3 == 0 ? Worlds.randomWithHeights(random, 60, 40) : Worlds.random(random, 60, 40);
        Player player = world.addPlayer();
        World snapshot = world.copy();
        Textures textures = Worlds.randomTextures(world, random);
        RandomPlay play = new RandomPlay(seed);
        Camera camera = Camera.at(0, 0, 0);
        Frame frame = Frame.allocate(64, 48);
        try (Renderer renderer = Renderer.of(world, textures)) {
            for (int round = 0; round < 30; round++) {
                for (int step = 0; step < 100; step++) {
                    play.step(world);
                }
                switch (random.nextInt(12)) {
                    case 0 -> world.reset();
                    case 1 -> snapshot.copyFrom(world);
                    case 2 -> world.copyFrom(snapshot);
                    default -> {}
                }
                renderer.render(camera.place(player), frame);
                assertThat(Arrays.mismatch(
                                frame.pixels(),
                                Worlds.render(world.copy(), textures, camera, 64, 48)
                                        .pixels()))
                        .isEqualTo(-1);
            }
        }
    }

    @Property(seed = "5", tries = 500, shrinking = ShrinkingMode.OFF)
    void aCameraThatTouchesWallsAndCornersStillWritesEveryPixel(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.randomOfAnySort(random);
        Camera camera = Worlds.randomCamera(world, random);
        double[] edges = {0, 1e-15, 0.5, 1 - 1e-14};
        double x = (int) camera.x() + edges[random.nextInt(4)];
        double y = (int) camera.y() + edges[random.nextInt(4)];
        if (world.isClear(x, y)) {
            camera.place(x, y, camera.heading());
        }
        Frame frame = Worlds.render(
                world, Worlds.randomTextures(world, random), camera, 1 + random.nextInt(400), 1 + random.nextInt(400));

        assertThat(Arrays.stream(frame.pixels()).allMatch(pixel -> pixel >>> 24 == 0xFF))
                .isTrue();
    }
}
