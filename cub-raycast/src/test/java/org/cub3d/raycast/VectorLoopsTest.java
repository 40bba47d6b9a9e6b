package org.cub3d.raycast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.management.HotSpotDiagnosticMXBean;
import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import org.cub3d.format.CellKind;
import org.cub3d.format.Fog;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.paint.LoopChoice;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.cub3d.raycast.paint.VectorLoader;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the vector loops with the scalar ones. The POM runs this class in a JVM that has the Vector API. */
@Tag("vectors")
@EnabledIf("hasVectorApi")
class VectorLoopsTest {
    private static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    private static final int MAX_ROUNDS_UNTIL_COMPILED = 400;

    static boolean hasVectorApi() {
        return ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent();
    }

    @Test
    void aVectorIsAsWideAsTheJvmAllows() {
        String bytes = ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                .getVMOption("MaxVectorSize")
                .getValue();

        assertThat(VectorLoader.load(true).lanes())
                .isEqualTo(Math.min(PixelLoops.MAX_LANES, Integer.parseInt(bytes) / Integer.BYTES));
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void bothKindsOfLoopsWriteTheSamePixelsDepthsAndLabels(boolean ignoresCost) {
        LoopChoice vectors = LoopChoice.of(VectorLoader.load(ignoresCost));
        for (int seed = 0; seed < 150; seed++) {
            Random random = new Random(seed);
            World world = Worlds.randomOfAnySort(random);
            Textures textures = Worlds.randomTextures(world, random);
            if (random.nextBoolean()) {
                textures = withGroundForVectors(textures, random);
            }
            if (random.nextBoolean()) {
                int alpha = random.nextBoolean() ? 0xFF000000 : 0;
                textures = textures.with(Surface.EAST, Worlds.noise(48, 64, random))
                        .with(
                                '#',
                                Texture.of(
                                        32,
                                        32,
                                        random.ints(32 * 32)
                                                .map(texel -> texel % 3 == 0 ? texel | alpha : 0)
                                                .toArray()));
            }
            if (seed % 25 == 0) {
                int height = List.of(512, 1024, 1025).get(seed % 3); // The last is too tall to be copied for vectors.
                textures = textures.with(Surface.NORTH, Worlds.noise(256, height, random));
            }
            Look look = Worlds.randomLook(random);
            Camera camera = Worlds.randomCamera(world, random);
            Painting painting = random.nextBoolean() ? Painting.FAR : Painting.FASTEST;
            int width = 1 + random.nextInt(700);
            int height = 1 + random.nextInt(500);

            Object[] expected = draw(
                    new Pipeline(world.state, textures, look, 1, painting, LoopChoice.SCALAR), camera, width, height);
            Object[] actual = draw(
                    new Pipeline(world.state, textures, look, 1 + random.nextInt(3), painting, vectors),
                    camera,
                    width,
                    height);

            assertThat(Arrays.deepEquals(actual, expected)).as("seed %d", seed).isTrue();
        }
    }

    /** The vector loops draw only ground whose sides are powers of two. */
    private static Textures withGroundForVectors(Textures textures, Random random) {
        int width = 16 << random.nextInt(4);
        int height = 16 << random.nextInt(4);
        return textures.with(Surface.FLOOR, Worlds.noise(width, height, random))
                .with(Surface.CEILING, Worlds.noise(random.nextBoolean() ? width : 32, height, random));
    }

    private static Object[] draw(Pipeline pipeline, Camera camera, int width, int height) {
        try (pipeline) {
            Frame frame = Frame.allocate(width, height);
            float[] depths = new float[width * height];
            int[] labels = new int[width * height];
            pipeline.draw(camera, frame, depths, labels);
            return new Object[] {frame.pixels(), depths, labels};
        }
    }

    @Test
    void vectorsComeIntoUseUnlessARendererForbidsThem() throws InterruptedException {
        World world = Worlds.of("111", "1N1", "111");
        Renderer.Builder builder = Renderer.builder(world, Textures.builtIn(world.scene()));
        try (Renderer allowed = builder.build();
                Renderer forbidden = builder.vectors(false).build()) {
            // The warm-up gives up on narrow vectors. On wide ones, it fails only if the loops are broken.
            boolean isExpected =
                    VectorLoader.load(false).lanes() >= 8 || "always".equals(System.getProperty("cub3d.vectors"));
            assertThat(Renderer.awaitVectors()).isEqualTo(isExpected).isEqualTo(allowed.usesVectors());
            assertThat(forbidden.usesVectors()).isFalse();
        }
    }

    @ParameterizedTest
    @CsvSource({"false, 0xFFFFFF, 1", "true, 0xFFFFFF, 1", "true, 0x808080, 1", "true, 0x808080, 2"})
    void theVectorLoopsAllocateNothingOnceTheyAreCompiled(boolean hasFog, int light, double height) {
        PixelLoops loops = VectorLoader.load(false);
        assumeTrue(loops.lanes() >= 8, "the engine never chooses narrower vectors");
        Random random = new Random(1);
        List<CellKind> bars = List.of(CellKind.of('#', CellKind.Type.BARS, "bars.xpm"));
        SceneBuilder level = SceneBuilder.ofRows(bars, "1111111", "1020#01", "10N0101", "1000021", "1111111")
                .ambientLight(light)
                .defaultHeight(height);
        World world = World.of((hasFog ? level.fog(new Fog(0x102030, 6)) : level).build());
        Textures textures = withGroundForVectors(Textures.builtIn(world.scene()), random)
                .with(Surface.SPRITE, Texture.of(8, 8, random.ints(64).toArray()));
        Camera[] cameras = Stream.generate(() -> Worlds.randomCamera(world, random))
                .limit(40)
                .toArray(Camera[]::new);
        Frame frame = Frame.allocate(641, 481);
        try (Pipeline pipeline =
                new Pipeline(world.state, textures, Look.GAME, 1, Painting.FASTEST, LoopChoice.of(loops))) {
            long allocated = -1;
            for (int round = 0; round < MAX_ROUNDS_UNTIL_COMPILED && allocated != 0; round++) {
                long before = THREADS.getCurrentThreadAllocatedBytes();
                for (Camera camera : cameras) {
                    pipeline.draw(camera, frame, null, null);
                }
                allocated = THREADS.getCurrentThreadAllocatedBytes() - before;
            }
            assertThat(allocated).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 0, in use", "1, 0, they began to allocate", "1, 1, in use"})
    void theScalarLoopsTakeOverIfFramesOfOneSizeKeepAllocating(int bytesPerFrame, int growth, String status) {
        AtomicLong bytes = new AtomicLong();
        AtomicLong nanos = new AtomicLong();
        LoopChoice choice = LoopChoice.watched(
                VectorLoader.load(true), () -> bytes.addAndGet(bytesPerFrame), () -> nanos.addAndGet(1_000_000_000));
        World world = World.of(SceneBuilder.ofRows("111", "1N1", "111").build());
        Textures textures = Textures.builtIn(world.scene());
        Camera camera = Worlds.randomCamera(world, new Random(1));
        try (Pipeline pipeline = new Pipeline(world.state, textures, Look.GAME, 1, Painting.FASTEST, choice)) {
            for (int frame = 0; frame < 200; frame++) {
                pipeline.draw(camera, Frame.allocate(16 + growth * frame, 4), null, null);
            }
        }

        assertThat(choice.status()).contains(status);
        assertThat(choice.hasVectors()).isEqualTo(status.equals("in use"));
    }
}
