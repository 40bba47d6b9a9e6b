package org.cub3d.raycast.paint;

import com.sun.management.ThreadMXBean;
import java.util.Arrays;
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

    /** The ground takes the vector loops only where its texels are several pixels wide. */
    private static final int COARSE_SIDE = 16;

    /** A side that is not a power of two takes other loops. */
    private static final int ODD_SIDE = 48;

    private static final Fog FOG = new Fog(0, 8);
    private static final int DIM_LIGHT = 0x808080;
    private static final int POSES_PER_ROUND = 12;
    private static final int WINS_NEEDED = 3;

    /** To win, the vector loops must take at most this share of the scalar loops' time, so that noise cannot decide. */
    private static final double WINNING_SHARE = 0.9;

    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(30);

    /** The same variant of the level, ready to be drawn by either kind of loops. */
    private record Variant(Pipeline scalar, Pipeline vector) {}

    private final Variant[] variants;
    private final ThreadMXBean threads;
    private final Frame frame = Frame.allocate(500, 280);
    private final Camera camera = Camera.at(0, 0, 0);
    private final Random random = new Random(1);

    VectorWarmUp(PixelLoops vectors, ThreadMXBean threads) {
        this.threads = threads;
        variants = new Variant[] {
            variant(vectors, flat(), COARSE_SIDE, COARSE_SIDE),
            variant(vectors, flat().fog(FOG), 2 * COARSE_SIDE, COARSE_SIDE),
            variant(vectors, flat().fog(FOG).ambientLight(DIM_LIGHT), TEXTURE_SIDE, TEXTURE_SIDE),
            variant(vectors, tall(), TEXTURE_SIDE, TEXTURE_SIDE),
            variant(vectors, tall().fog(FOG).ambientLight(DIM_LIGHT), TEXTURE_SIDE, TEXTURE_SIDE),
            variant(vectors, tall().fog(FOG), ODD_SIDE, TEXTURE_SIDE)
        };
    }

    private static SceneBuilder flat() {
        return SceneBuilder.ofRows(ROWS);
    }

    private static SceneBuilder tall() {
        return flat().defaultHeight(1.5).put(3, 2, BARS);
    }

    private Variant variant(PixelLoops vectors, SceneBuilder level, int side, int ceilingSide) {
        Scene scene = level.build();
        Texture texture = noise(side);
        Textures textures = Textures.builtIn(scene)
                .with(Surface.NORTH, noise(LARGE_TEXTURE_SIDE))
                .with(Surface.EAST, texture)
                .with(Surface.SOUTH, texture)
                .with(Surface.FLOOR, texture)
                .with(Surface.CEILING, noise(ceilingSide))
                .with(Surface.SPRITE, texture);
        if (scene.kind(BARS.symbol()).isPresent()) {
            textures = textures.with(BARS.symbol(), bars(side, /* isTranslucent= */ scene.ambientLight() == DIM_LIGHT));
        }
        WorldState world = new WorldState(scene);
        return new Variant(
                new Pipeline(world, textures, Look.GAME, 1, Painting.FAR, LoopChoice.SCALAR),
                new Pipeline(world, textures, Look.GAME, 1, Painting.FAR, LoopChoice.of(vectors)));
    }

    /** Half of it is transparent. The rest is either opaque or translucent, which take different loops. */
    private static Texture bars(int side, boolean isTranslucent) {
        int[] texels = new int[side * side];
        Arrays.setAll(texels, i -> i % side < side / 2 ? 0 : isTranslucent ? ~i >>> 1 : ~i);
        return Texture.of(side, side, texels);
    }

    private Texture noise(int side) {
        return Texture.of(side, side, random.ints((long) side * side).toArray());
    }

    /**
     * Returns true once the vector loops have, several times running, allocated nothing and beaten the scalar ones. It
     * returns false if they never do.
     */
    boolean runUntilFaster() throws InterruptedException {
        long start = System.nanoTime();
        int wins = 0;
        while (wins < WINS_NEEDED && System.nanoTime() - start < PATIENCE_NANOS) {
            wins = areVectorsCompiled() && areVectorsFaster() ? wins + 1 : 0;
            Thread.sleep(10); // This leaves the processor to the compiler and to the program.
        }
        return wins == WINS_NEEDED;
    }

    /** A loop that seldom runs adds little to the time, but until it has been compiled it always allocates. */
    private boolean areVectorsCompiled() {
        long before = threads.getCurrentThreadAllocatedBytes();
        for (Variant variant : variants) {
            for (int pose = 0; pose < POSES_PER_ROUND; pose++) {
                moveCamera();
                variant.vector().draw(camera, frame, null, null);
            }
        }
        return threads.getCurrentThreadAllocatedBytes() == before;
    }

    private boolean areVectorsFaster() {
        long scalarNanos = 0;
        long vectorNanos = 0;
        for (Variant variant : variants) {
            moveCamera();
            // The better of two times is seldom one in which the thread was interrupted.
            scalarNanos += Math.min(timeFrame(variant.scalar()), timeFrame(variant.scalar()));
            vectorNanos += Math.min(timeFrame(variant.vector()), timeFrame(variant.vector()));
        }
        return vectorNanos < WINNING_SHARE * scalarNanos;
    }

    private void moveCamera() {
        camera.place(1.1 + 4.8 * random.nextDouble(), 3.1 + 0.8 * random.nextDouble(), 360 * random.nextDouble());
        camera.pitch(random.nextInt(3) == 0 ? 0.4 * (random.nextDouble() - 0.5) : 0);
    }

    private long timeFrame(Pipeline pipeline) {
        long start = System.nanoTime();
        pipeline.draw(camera, frame, null, null);
        return System.nanoTime() - start;
    }
}
