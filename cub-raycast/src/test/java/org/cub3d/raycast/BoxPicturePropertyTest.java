package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.constraints.IntRange;
import org.cub3d.format.CellKind;
import org.cub3d.format.Direction;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Textures;
import org.cub3d.raycast.SlowRenderer.Crossing;
import org.cub3d.raycast.SlowRenderer.Pixel;
import org.junit.jupiter.api.Test;

/** Compares frames of random worlds that have heights with {@link SlowBoxes}. */
class BoxPicturePropertyTest {
    /** A pixel's centre can lie on an edge. What shows at any of these offsets, in pixels, is then right. */
    private static final double[] NUDGES = {0, 1e-7, -1e-7, 1e-4, -1e-4, 0.01, -0.01};

    @Property(seed = "1", tries = 250, shrinking = ShrinkingMode.OFF)
    void everyPixelMatchesTheSlowRenderer(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 260) int width,
            @ForAll @IntRange(min = 1, max = 180) int height) {
        Random random = new Random(seed);
        World world = random.nextInt(8) == 0 ? Worlds.random(random) : Worlds.randomWithHeights(random, 16, 12);
        Camera camera = Worlds.randomCamera(world, random);
        if (world.scene().isFlat() || random.nextBoolean()) {
            Worlds.lift(camera, world, random);
        }

        assertMatches(world, Worlds.randomTextures(world, random), Worlds.randomLook(random), camera, width, height);
    }

    @Test
    void aViewWithMorePiecesThanCanBeKeptIsStillRight() {
        SceneBuilder builder = SceneBuilder.solid(64, 64).sky("90,140,220").skyCeiling();
        List<CellKind> kinds = List.of(
                CellKind.of('a', CellKind.Type.FLOOR, "9,90,9"),
                CellKind.of('b', CellKind.Type.FLOOR, "90,9,9").withHeight(0.4),
                CellKind.of('Y', CellKind.Type.SPRITE, "y.xpm").withScale(3));
        Random random = new Random(1);
        for (int cell = 0; cell < 62 * 62; cell++) {
            builder.put(1 + cell % 62, 1 + cell / 62, kinds.get(random.nextInt(99) == 0 ? 2 : random.nextInt(2)));
        }
        World world = World.of(builder.spawn(1, 1, Direction.EAST).build());
        Camera camera = Camera.at(1.3, 1.6, 131).height(9).pitch(-0.45).fieldOfView(12);

        assertMatches(world, Textures.builtIn(world.scene()), Look.GAME, camera, 40, 250);
    }

    private static void assertMatches(World world, Textures textures, Look look, Camera camera, int width, int height) {
        Frame frame = Frame.allocate(width, height);
        float[] depths = new float[width * height];
        int[] labels = new int[width * height];
        SlowRenderer slow = new SlowRenderer(world, textures, look, camera, frame);
        SlowBoxes boxes = new SlowBoxes(slow, world, textures, look, camera, frame);
        List<String> wrong = new ArrayList<>();
        try (Renderer renderer = Renderer.builder(world, textures)
                .look(look)
                .threads(1 + width % 2)
                .build()) {
            renderer.render(camera, frame, depths, labels);
            for (int at = 0; at < width * height && wrong.size() < 10; at++) {
                int x = at % width;
                int y = at / width;
                Pixel actual = new Pixel(frame.pixels()[at], depths[at], labels[at]);
                Pixel expected = boxes.pixel(x, y);
                if (!slow.agrees(actual, expected, 1e-6) && !isOnAnEdge(slow, boxes, x, y, actual)) {
                    wrong.add(x + "," + y + ": " + actual + ", not " + expected);
                }
                if (at % 499 == 0 && renderer.pick(camera, frame, x, y) != labels[at]) {
                    wrong.add(x + "," + y + ": pick returns a different label");
                }
            }
        }
        assertThat(wrong).as(() -> Worlds.describe(world, camera, frame)).isEmpty();
    }

    /**
     * Which face shows, which of its texels, and each sprite over it may all round differently, so each is nudged
     * alone.
     */
    private static boolean isOnAnEdge(SlowRenderer slow, SlowBoxes boxes, int x, int y, Pixel actual) {
        Set<SlowBoxes.Entry> faces = new HashSet<>();
        forEachNudge((across, down) -> faces.add(boxes.cast(x + across, y + down)));
        boolean found = false;
        for (double bias : new double[] {1 - 1e-6, 1 + 1e-6}) {
            slow.depthBias = bias;
            for (SlowBoxes.Entry face : faces) {
                Map<Integer, Pixel> byColor = new HashMap<>();
                forEachNudge((across, down) -> {
                    Pixel pixel = boxes.shade(face, x + across, y + down);
                    byColor.putIfAbsent(pixel.color(), pixel);
                });
                double depth = boxes.shade(face, x, y).depth();
                for (double across : NUDGES) {
                    found = found
                            || Stream.of(across, -across)
                                    .flatMap(other -> overlay(
                                            boxes, boxes.layers(x + across, x + other), y, depth, byColor.values()))
                                    .anyMatch(pixel -> slow.agrees(actual, pixel, 0.05));
                }
            }
        }
        slow.depthBias = 1;
        return found;
    }

    private static Stream<Pixel> overlay(
            SlowBoxes boxes, List<Crossing> layers, int y, double boxDepth, Collection<Pixel> behind) {
        Collection<Pixel> possible = behind;
        for (int i = layers.size() - 1; i >= 0; i--) {
            Set<Pixel> drawn = new HashSet<>();
            for (Pixel pixel : possible) {
                for (double down : NUDGES) {
                    drawn.add(boxes.draw(layers.get(i), y + down, boxDepth * (1 + 1e-6), pixel));
                    drawn.add(boxes.draw(layers.get(i), y + down, boxDepth * (1 - 1e-6), pixel));
                }
            }
            possible = drawn;
        }
        return possible.stream();
    }

    private static void forEachNudge(BiConsumer<Double, Double> action) {
        for (double across : NUDGES) {
            for (double down : NUDGES) {
                action.accept(across, down);
            }
        }
    }

    @Property(seed = "2", tries = 400, shrinking = ShrinkingMode.OFF)
    void castsAndLinesOfSightMeetTheSameBoxes(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.randomWithHeights(random, 16, 12);
        Camera camera = Worlds.randomCamera(world, random).pitch(0).fieldOfView(1);
        camera.place(camera.x(), camera.y(), 360 * random.nextDouble());
        Frame frame = Frame.allocate(1, 1);
        Textures textures = Textures.builtIn(world.scene());
        SlowRenderer slow = new SlowRenderer(world, textures, Look.PLAIN, camera, frame);
        SlowBoxes boxes = new SlowBoxes(slow, world, textures, Look.PLAIN, camera, frame);
        Hit hit = new Hit();
        for (int i = 0; i < 10; i++) {
            double row = 60 * random.nextGaussian();
            Pixel expected = boxes.shade(boxes.cast(0, row), 0, row);

            world.cast(camera, -slow.downwardSlope(row), sprite -> false, hit);

            assertThat(hit.leftMap()).isEqualTo(expected.label() == Labels.SKY);
            if (!hit.leftMap()) {
                assertThat(hit.distance()).isCloseTo(expected.depth(), within(1e-8));
                assertThat((int) hit.symbol())
                        .isEqualTo(
                                expected.label() == Labels.CEILING
                                        ? world.floor(hit.cellX(), hit.cellY())
                                        : expected.label());
            }
        }
        Camera other = Worlds.randomCamera(world, random);
        double distance = Math.hypot(other.x() - camera.x(), other.y() - camera.y());
        other.place(other.x() + 1e-3 * random.nextDouble(), other.y(), 0);
        if (distance > 0.1 && world.isClear(other.x(), other.y())) {
            distance = Math.hypot(other.x() - camera.x(), other.y() - camera.y());
            camera.place(
                    camera.x(), camera.y(), Math.toDegrees(Math.atan2(other.x() - camera.x(), camera.y() - other.y())));
            slow = new SlowRenderer(world, textures, Look.PLAIN, camera, frame);
            boxes = new SlowBoxes(slow, world, textures, Look.PLAIN, camera, frame);
            double row = (slow.eye - new SlowRenderer(world, textures, Look.PLAIN, other, frame).eye)
                    / distance
                    * camera.focalLength(frame);
            boolean isClear = boxes.shade(boxes.cast(0, row + 1e-7), 0, row).depth() > distance;
            boolean isClearAbove =
                    boxes.shade(boxes.cast(0, row - 1e-7), 0, row).depth() > distance;

            assertThat(world.canSee(camera.x(), camera.y(), other.x(), other.y(), hit))
                    .isIn(isClear, isClearAbove);
        }
    }

    @Property(seed = "3", tries = 60, shrinking = ShrinkingMode.OFF)
    void aFlatLevelLooksTheSameByEitherPath(@ForAll long seed) {
        Random random = new Random(seed);
        World world = Worlds.random(random);
        IntStream.range(0, world.spriteCount())
                .mapToObj(world::sprite)
                .filter(Sprite::isPresent)
                .forEach(sprite -> sprite.elevation(0));
        Textures textures = Worlds.randomTextures(world, random);
        Camera camera = Worlds.randomCamera(world, random);
        camera.place(camera.x(), camera.y(), 360 * random.nextDouble());

        int[] flat = Worlds.render(world, textures, camera, 200, 150).pixels();
        int[] boxes = Worlds.render(world, textures, camera.height(0.5 + 1e-12), 200, 150)
                .pixels();

        assertThat(IntStream.range(0, flat.length)
                        .filter(i -> Worlds.colorDistance(flat[i], boxes[i]) > 2)
                        .count())
                .isLessThan(flat.length / 50);
    }
}
