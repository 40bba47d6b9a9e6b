package org.cub3d.raycast.paint;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.cub3d.format.CellKind;
import org.cub3d.format.Fog;
import org.cub3d.format.Scene;
import org.cub3d.format.SceneBuilder;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.world.WorldState;

/**
 * Draws a small level with the vector loops until the JIT compiler has compiled them. Before that they are many
 * times slower than the scalar loops, so a game that used them would stutter.
 *
 * <p>The level must take every branch of the loops. The compiler leaves out a branch that it has never seen taken, and
 * a game that then took it would fall back to the slow code for a while.
 */
final class VectorWarmUp {
    private static final String[] ROWS = {"1111111", "1000001", "1020101", "1N00001", "1111111"};
    private static final CellKind BARS = CellKind.of('#', CellKind.Type.BARS, "bars.xpm");
    private static final int TEXTURE_SIDE = 64;

    /** One wall has a larger texture, so that some blocks have many rows of texels and some have few. */
    private static final int LARGE_TEXTURE_SIDE = 256;

    private static final int DIM_LIGHT = 0x808080;
    private static final int FULL_LIGHT = 0xFFFFFF;
    private static final int POSES_PER_ROUND = 6;
    private static final int WINS_NEEDED = 3;

    /** To win, the vector loops must take at most this share of the scalar loops' time, so that noise cannot decide. */
    private static final double WINNING_SHARE = 0.9;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** The same variant of the level, ready to be drawn by either kind of loops. */
    private record Variant(Pipeline scalar, Pipeline vector) {}

    private final List<Variant> variants;
    private final Frame frame = Frame.allocate(500, 280);
    private final Camera camera = Camera.at(0, 0, 0);
    private final Random random = new Random(1);

    VectorWarmUp(PixelLoops vectors) {
        SceneBuilder level = SceneBuilder.ofRows(ROWS);
        variants = List.of(
                variant(vectors, level.fog(new Fog(0, 8)).build(), TEXTURE_SIDE / 2),
                variant(vectors, level.ambientLight(DIM_LIGHT).build(), TEXTURE_SIDE),
                variant(vectors, withHeights(level).build(), TEXTURE_SIDE),
                variant(vectors, level.ambientLight(FULL_LIGHT).fog(null).build(), TEXTURE_SIDE));
    }

    private static SceneBuilder withHeights(SceneBuilder level) {
        return level.defaultHeight(1.5).put(3, 2, BARS);
    }

    private Variant variant(PixelLoops vectors, Scene scene, int ceilingSide) {
        Texture texture = noise(TEXTURE_SIDE);
        Textures textures = Textures.builtIn(scene)
                .with(Surface.NORTH, noise(LARGE_TEXTURE_SIDE))
                .with(Surface.FLOOR, texture)
                .with(Surface.CEILING, noise(ceilingSide))
                .with(Surface.SPRITE, texture);
        if (scene.kind(BARS.symbol()).isPresent()) {
            textures = textures.with(BARS.symbol(), bars());
        }
        WorldState world = new WorldState(scene);
        return new Variant(
                new Pipeline(world, textures, Look.GAME, 1, Painting.FAR, LoopChoice.SCALAR),
                new Pipeline(world, textures, Look.GAME, 1, Painting.FAR, LoopChoice.of(vectors)));
    }

    /** It has a transparent part, an opaque one and a translucent one. */
    private static Texture bars() {
        int[] texels = new int[TEXTURE_SIDE * TEXTURE_SIDE];
        Arrays.setAll(texels, i -> i % TEXTURE_SIDE < TEXTURE_SIDE / 2 ? 0 : i < texels.length / 2 ? ~i : ~i >>> 1);
        return Texture.of(TEXTURE_SIDE, TEXTURE_SIDE, texels);
    }

    private Texture noise(int side) {
        return Texture.of(side, side, random.ints((long) side * side).toArray());
    }

    /**
     * Returns true once the vector loops have beaten the scalar ones several times running, or false if they never do.
     */
    boolean runUntilFaster() throws InterruptedException {
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_NEEDED && System.nanoTime() - start < PATIENCE_NANOS) {
            wins = variants.stream().filter(this::areVectorsFaster).count() == variants.size() ? wins + 1 : 0;
            Thread.sleep(10); // This leaves the processor to the compiler and to the program.
        }
        return wins == WINS_NEEDED;
    }

    private boolean areVectorsFaster(Variant variant) {
        long scalarNanos = 0;
        long vectorNanos = 0;
        for (int pose = 0; pose < POSES_PER_ROUND; pose++) {
            camera.place(1.1 + 4.8 * random.nextDouble(), 3.1 + 0.8 * random.nextDouble(), 360 * random.nextDouble());
            camera.pitch(pose % 3 == 0 ? 0.4 * (random.nextDouble() - 0.5) : 0);
            // The better of two times is seldom one in which the thread was interrupted.
            scalarNanos += Math.min(timeFrame(variant.scalar()), timeFrame(variant.scalar()));
            vectorNanos += Math.min(timeFrame(variant.vector()), timeFrame(variant.vector()));
        }
        return vectorNanos < WINNING_SHARE * scalarNanos;
    }

    private long timeFrame(Pipeline pipeline) {
        long start = System.nanoTime();
        pipeline.draw(camera, frame, null, null);
        return System.nanoTime() - start;
    }
}
