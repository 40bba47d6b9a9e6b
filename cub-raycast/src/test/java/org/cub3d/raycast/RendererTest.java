package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatIndexOutOfBoundsException;
import static org.assertj.core.api.Assertions.tuple;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Tests the renderer's API on small frames, whose correct pixels are easy to work out. */
class RendererTest {
    @ParameterizedTest
    @CsvSource({"3, 0.5", "3, -0.5", "479, 0.5", "479, -0.5"})
    void aFrameIsWholeWhenTheHorizonIsJustOutsideIt(int height, double pitch) {
        World world = Worlds.of("111", "1N1", "111");
        Frame frame = Worlds.render(
                world, Textures.builtIn(world.scene()), Camera.at(1.5, 1.5, 0).pitch(pitch), 40, height);

        assertThat(frame.pixels()).doesNotContain(0);
    }

    private static final int[] FOUR_COLORS = {0xFF000001, 0xFF000002, 0xFF000003, 0xFF000004};

    private final World room = Worlds.of("1111", "1N01", "1001", "1111");
    private final Textures plain = Textures.builtIn(room.scene());

    @ParameterizedTest
    @CsvSource({"1.5, 2, 0, NORTH", "2, 1.5, 90, EAST", "2.5, 2, 180, SOUTH", "2, 2.5, 270, WEST"})
    void aWallAtDistanceOneFillsTheFrameUprightAndUnmirrored(double x, double y, double heading, Surface seen) {
        Frame frame =
                Worlds.render(room, plain.with(seen, Texture.of(2, 2, FOUR_COLORS)), Camera.at(x, y, heading), 2, 2);

        assertThat(frame.pixels()).isEqualTo(FOUR_COLORS);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 30, 89})
    void aWallSeenSquarelyIsFlatAtAnyFieldOfView(double degrees) {
        try (Renderer renderer = Renderer.of(room, plain)) {
            renderer.render(Camera.at(2, 2, 0).fieldOfView(degrees), Frame.allocate(101, 50));

            assertThat(List.of(renderer.depth(0), renderer.depth(50), renderer.depth(100)))
                    .containsOnly(1.0);
        }
    }

    @Test
    void theFocalLengthIsTheHeightUnlessAnAngleIsGiven() {
        Frame frame = Frame.allocate(200, 70);

        assertThat(Camera.at(0, 0, 0).focalLength(frame)).isEqualTo(70);
        assertThat(Camera.at(0, 0, 0).fieldOfView(90).focalLength(frame)).isCloseTo(100, within(1e-9));
        assertThat(Camera.at(0, 0, 0).fieldOfView(179).focalLength(frame)).isCloseTo(0.8727, within(1e-4));
    }

    @Test
    void aTransparentTexelOnAWallIsBlack() {
        Textures glass = plain.with(Surface.NORTH, Texture.of(1, 1, new int[] {0}));

        assertThat(Worlds.render(room, glass, Camera.at(room.scene().spawn()), 1, 1)
                        .pixels())
                .containsExactly(0xFF000000);
    }

    @Test
    void aSpriteRunsThroughItsFramesTenTimesASecond() {
        World world = Worlds.of("11111", "1E201", "11111");
        Textures textures = plain.with(Surface.SPRITE, Texture.of(4, 1, FOUR_COLORS));
        for (int step = 0; step < 9; step++) {
            assertThat(Worlds.render(world, textures, Camera.at(1.5, 1.5, 90), 1, 1)
                            .pixels())
                    .containsExactly(FOUR_COLORS[step % 4]);
            Worlds.run(world, World.TICKS_PER_SECOND / 10);
        }
    }

    @Test
    void leavesTheRestOfALongerArrayAlone() {
        int[] pixels = new int[20];
        try (Renderer renderer = Renderer.of(room, plain)) {
            renderer.render(Camera.at(2, 2, 10), Frame.wrap(pixels, 3, 5));
        }

        assertThat(Arrays.copyOf(pixels, 15)).doesNotContain(0);
        assertThat(Arrays.copyOfRange(pixels, 15, 20)).containsOnly(0);
    }

    @ParameterizedTest
    @CsvSource({"0.5, 1.5", "1.5, 3", "-0.5, 1.5", "1.5, -0.5", "5.5, 1.5", "1.5, 4", "1e300, 1.5"})
    void rejectsACameraInAWallOrOffTheMap(double x, double y) {
        assertThatIllegalArgumentException().isThrownBy(() -> Worlds.render(room, plain, Camera.at(x, y, 0), 4, 4));
    }

    @Test
    void rejectsBadArguments() {
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(Double.NaN, 1, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(1, Double.NaN, 0));
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(1, 1, Double.POSITIVE_INFINITY));
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(1, 1, 0).fieldOfView(180));
        assertThatIllegalArgumentException().isThrownBy(() -> Camera.at(1, 1, 0).fieldOfView(0));
        assertThatIllegalArgumentException().isThrownBy(() -> Frame.allocate(0, 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Frame.allocate(1, Frame.MAX_SIDE + 1));
        assertThatIllegalArgumentException().isThrownBy(() -> Frame.wrap(new int[3], 2, 2));
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Renderer.builder(room, plain).threads(0).build());
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Renderer.builder(room, plain)
                        .threads(Renderer.MAX_THREADS + 1)
                        .build());
    }

    @Test
    void hasNoDepthsBeforeAFrameAndNoFramesAfterClosing() {
        Renderer renderer =
                Renderer.builder(room, plain).threads(Renderer.MAX_THREADS).build();
        renderer.close();
        renderer.close();

        assertThatIndexOutOfBoundsException().isThrownBy(() -> renderer.depth(0));
        assertThatIllegalStateException().isThrownBy(() -> renderer.render(Camera.at(2, 2, 0), Frame.allocate(1, 1)));
    }

    @Test
    void aBuilderDrawsThePlainLookUnlessItIsGivenAnother() {
        Textures white = plain.with(Surface.EAST, Texture.ofColor(0xFFFFFF));
        Camera facingEast = Camera.at(2, 1.5, 90);
        Frame frame = Frame.allocate(1, 1);
        Renderer.Builder builder = Renderer.builder(room, white);

        try (Renderer byDefault = builder.build();
                Renderer shaded = builder.look(Look.GAME).threads(2).build()) {
            byDefault.render(facingEast, frame);
            assertThat(frame.pixels()).containsExactly(0xFFFFFFFF);
            shaded.render(facingEast, frame);
            assertThat(frame.pixels()).containsExactly(0xFFBFBFBF);
        }
    }

    @Test
    void withShadingLeavesTheOtherOptionsAlone() {
        assertThat(List.of(Look.PLAIN.withShading(true), Look.GAME.withShading(false)))
                .extracting(Look::hasShading, Look::hasMipmaps, Look::spriteLimit)
                .containsExactly(tuple(true, false, Integer.MAX_VALUE), tuple(false, true, 2000));
    }

    @Test
    void aFrameMayHaveTheMaximumWidthAndUseItsWholeArray() {
        assertThat(Frame.wrap(new int[Frame.MAX_SIDE], Frame.MAX_SIDE, 1).width())
                .isEqualTo(16384);
    }

    @Test
    void depthsOrLabelsCanBeRequestedAlone() {
        float[] depths = new float[1];
        int[] labels = new int[1];
        try (Renderer renderer = Renderer.of(room, plain)) {
            renderer.render(Camera.at(2, 2, 0), Frame.allocate(1, 1), depths, null);
            renderer.render(Camera.at(2, 2, 0), Frame.allocate(1, 1), null, labels);
        }

        assertThat(depths).containsExactly(1);
        assertThat(labels).containsExactly('1');
    }

    @Test
    void pickWorksBeforeAnyFrameIsDrawnAndFollowsTheWorldToAnotherScene() {
        World level = Worlds.withLegend("11111", "1E0t1", "11111");
        Textures solid = Textures.builtIn(level.scene()).with('t', Texture.ofColor(5));
        try (Renderer renderer = Renderer.of(room, solid)) {
            room.load(level.scene());

            assertThat(renderer.pick(Camera.at(1.5, 1.5, 90), Frame.allocate(9, 9), 4, 4))
                    .isEqualTo(room.sprite(0).label());
        }
    }

    @Test
    void aFrameStaysCurrentIfItsSpriteHasOnlyOnePicture() {
        World world = Worlds.of("11111", "1E201", "11111");
        Camera camera = Camera.at(1.5, 1.5, 90);
        Frame frame = Frame.allocate(4, 4);
        try (Renderer renderer = Renderer.of(world, plain.with(Surface.SPRITE, Texture.ofColor(5)))) {
            renderer.render(camera, frame);
            Worlds.run(world, 60);

            assertThat(renderer.isCurrent(camera, frame)).isTrue();
        }
    }

    @Test
    void aTexturedFloorCanLieUnderAPlainCeiling() {
        Textures textures =
                plain.with(Surface.FLOOR, Texture.of(2, 2, FOUR_COLORS)).with(Surface.CEILING, Texture.ofColor(9));
        World hall = Worlds.of("1111111", "1000001", "1E00001", "1000001", "1111111");

        int[] pixels =
                Worlds.render(hall, textures, Camera.at(1.5, 2.5, 90), 40, 40).pixels();

        assertThat(Arrays.copyOfRange(pixels, 0, 40 * 8)).containsOnly(0xFF000009);
        assertThat(Arrays.copyOfRange(pixels, 40 * 32, 40 * 40)).containsOnly(FOUR_COLORS);
    }

    /** The outermost rays hit the same face: one through the door's gap, and the other past the side of its cell. */
    @ParameterizedTest
    @CsvSource({"9.5, 6.7", "1.5, 173.3"})
    void theLastSliverOfADoorIsNotMissed(double y, double heading) {
        List<String> rows = new ArrayList<>(Collections.nCopies(11, "100001"));
        List.of(0, 10).forEach(row -> rows.set(row, "111111"));
        rows.set(5, "10D001");
        rows.set(9, "1N0001");
        World world = Worlds.of(rows.toArray(String[]::new));
        world.toggleDoor(2, 5);
        Worlds.run(world, 58);
        int[] labels = new int[64];

        try (Renderer renderer = Renderer.of(world, plain)) {
            renderer.render(Camera.at(2.5, y, heading).fieldOfView(5), Frame.allocate(64, 1), null, labels);
        }

        assertThat(labels).startsWith('1').contains('D').endsWith('1');
    }

    @Test
    void theFieldOfViewFollowsTheFramesShapeUnlessItIsSet() {
        Frame twiceAsWide = Frame.allocate(200, 100);

        assertThat(Camera.at(0, 0, 0).fieldOfView(twiceAsWide)).isCloseTo(90, within(1e-9));
        assertThat(Camera.at(0, 0, 0).fieldOfView(Frame.allocate(640, 480))).isCloseTo(67.38, within(0.01));
        assertThat(Camera.at(0, 0, 0).fieldOfView(66).fieldOfView(twiceAsWide)).isEqualTo(66);
    }

    @Test
    void vectorsAreUsedOnlyIfTheJvmHasThem() throws InterruptedException {
        World world = Worlds.of("111", "1N1", "111");
        boolean hasModule =
                ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
        try (Renderer renderer = Renderer.of(world, Textures.builtIn(world.scene()))) {
            assertThat(Renderer.awaitVectors()).isEqualTo(renderer.usesVectors());
            assertThat(Renderer.vectorStatus()).startsWith(renderer.usesVectors() ? "in use" : "not used, because");
            if (!hasModule) {
                assertThat(Renderer.vectorStatus()).contains("--add-modules");
            }

            if (!hasModule || "always".equals(System.getProperty("cub3d.vectors"))) {
                assertThat(renderer.usesVectors()).isEqualTo(hasModule);
            }
        }
    }
}
