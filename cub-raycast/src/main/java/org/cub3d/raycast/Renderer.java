package org.cub3d.raycast;

import java.util.Objects;
import org.cub3d.format.Textures;
import org.cub3d.raycast.paint.LoopChoice;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world into a frame: walls, doors, bars, floor, ceiling, sky and sprites, with the scene's light and fog. A
 * renderer keeps working buffers of its own, so only one thread may call it at a time.
 *
 * <pre>{@code
 * try (Renderer renderer = Renderer.of(world, textures)) {
 *     renderer.render(Camera.at(scene.spawn()), Frame.wrap(pixels, 1280, 720));
 * }
 * }</pre>
 *
 * <p>To set options, use a {@linkplain #builder builder}:
 *
 * <pre>{@code
 * Renderer renderer = Renderer.builder(world, textures).look(Look.GAME).threads(2).build();
 * }</pre>
 *
 * @since 0.1.0
 */
public final class Renderer implements AutoCloseable {
    /** The maximum number of threads that one renderer can use. */
    public static final int MAX_THREADS = 64;

    private final World world;
    private final LoopChoice loopChoice;
    private final Pipeline pipeline;

    private Renderer(Builder builder) {
        this.world = builder.world;
        this.loopChoice = builder.allowsVectors ? LoopChoice.best() : LoopChoice.SCALAR;
        this.pipeline = new Pipeline(
                world.state, builder.textures, builder.look, builder.threads, Painting.FASTEST, loopChoice);
    }

    private Renderer(World world, Renderer model) {
        this.world = world;
        this.loopChoice = model.loopChoice;
        this.pipeline = model.pipeline.forWorld(world.state);
    }

    /**
     * Creates a renderer with the {@linkplain Look#PLAIN plain look}, which draws on the calling thread alone.
     *
     * @param world the world to draw
     * @param textures the world's textures, which the renderer copies at 4 to 8 bytes a texel
     * @return the new renderer
     */
    public static Renderer of(World world, Textures textures) {
        return builder(world, textures).build();
    }

    /**
     * Starts building a renderer with options.
     *
     * @param world the world to draw
     * @param textures the world's textures, which the renderer copies at 4 to 8 bytes a texel
     * @return a builder with every option at its default
     * @since 0.3.0
     */
    public static Builder builder(World world, Textures textures) {
        return new Builder(world, textures);
    }

    /**
     * Creates a renderer for another world, with the same options and textures. The two share one prepared copy of each
     * texture, which saves time and memory when there are many small worlds. In every other way they are separate: they
     * can draw on different threads, and either can be closed or given other textures. No other thread may be using
     * this renderer during the call.
     *
     * @param world the world that the new renderer draws
     * @return the new renderer
     * @since 0.3.0
     */
    public Renderer forWorld(World world) {
        return new Renderer(Objects.requireNonNull(world, "world"), this);
    }

    /**
     * Replaces the textures, for example after {@link World#load}. It allocates nothing if the new textures fit in the
     * memory that earlier ones used.
     *
     * @param textures the textures to draw with from now on
     * @since 0.2.0
     */
    public void textures(Textures textures) {
        pipeline.setTextures(Objects.requireNonNull(textures, "textures"));
    }

    /**
     * Draws the world, writing every pixel of the frame. It allocates only if the frame is wider, the scene is
     * larger or is the first with light, floors, a sky, bars, heights, a lifted camera or a sprite over a cell tall, a
     * frame with heights is taller, or the world has room for more sprites than in any earlier call. If a worker thread
     * throws an exception, this method rethrows it.
     *
     * @param camera the point of view
     * @param frame the frame to draw into
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     * @throws IllegalStateException if the renderer is closed
     */
    public void render(Camera camera, Frame frame) {
        render(camera, frame, null, null);
    }

    /**
     * Draws the world, and also writes each pixel's depth and label. Both arrays are in the same order as the frame's
     * pixels. A pixel belongs to a sprite, bars or a see-through door unless that is fully transparent there.
     *
     * @param camera the point of view
     * @param frame the frame to draw into
     * @param depths receives each pixel's distance along the camera's heading, in cells; null if not wanted
     * @param labels receives each pixel's {@linkplain Labels label}; null if not wanted
     * @throws IllegalArgumentException if an array is shorter than the frame, {@code labels} is the frame's own array,
     *     or the camera is in a wall or outside the map
     * @throws IllegalStateException if the renderer is closed
     * @since 0.2.0
     */
    public void render(Camera camera, Frame frame, float @Nullable [] depths, int @Nullable [] labels) {
        if (depths != null) {
            requireLength(depths.length, frame, "depths");
        }
        if (labels != null) {
            requireLength(labels.length, frame, "labels");
        }
        if (labels == frame.pixels()) {
            throw new IllegalArgumentException("the labels cannot go in the frame's own array");
        }
        world.requireViewpoint(camera);
        pipeline.draw(camera, frame, depths, labels);
    }

    private static void requireLength(int length, Frame frame, String name) {
        if (length < frame.width() * frame.height()) {
            throw new IllegalArgumentException(
                    length + " " + name + " are too few for " + frame.width() + "x" + frame.height());
        }
    }

    /**
     * Checks whether a frame is still up to date, so that a game can skip drawing while nothing moves.
     *
     * @param camera the point of view
     * @param frame the frame that would be drawn into
     * @return true only if {@link #render} would write exactly what it last wrote to that frame
     * @since 0.2.0
     */
    public boolean isCurrent(Camera camera, Frame frame) {
        return pipeline.isCurrent(camera, frame);
    }

    /**
     * Finds what is under one pixel, for example under a mouse click or a crosshair. It casts the frame's rays,
     * which takes a small part of the time of a frame, and draws nothing.
     *
     * @param camera the point of view
     * @param frame the frame, of which only the size is used
     * @param column the pixel's column, from 0 at the left
     * @param row the pixel's row, from 0 at the top
     * @return the {@linkplain Labels label} that the pixel would have if there were no limit on sprites
     * @throws IllegalArgumentException if the pixel is not in the frame, or the camera is in a wall or outside the map
     * @since 0.2.0
     */
    public int pick(Camera camera, Frame frame, int column, int row) {
        if (column < 0 || column >= frame.width() || row < 0 || row >= frame.height()) {
            throw new IllegalArgumentException("the pixel (" + column + ", " + row + ") is not in a frame of "
                    + frame.width() + "x" + frame.height());
        }
        world.requireViewpoint(camera);
        return pipeline.pick(camera, frame, column, row);
    }

    /**
     * Returns the depth of the wall or door in one column of the last frame. It ignores sprites, bars and see-through
     * doors. Where the picture has heights, it is the depth of whatever solid thing shows just below the horizon, or
     * infinity.
     *
     * @param column the column, from 0 at the left
     * @return the distance in cells, measured along the camera's heading and not along the ray
     * @throws IndexOutOfBoundsException if the last frame had no such column, or no frame has been drawn
     */
    public double depth(int column) {
        return pipeline.depth(column);
    }

    /**
     * Checks whether this renderer has the vector loops in use. They need a JVM that was started with {@code
     * --add-modules jdk.incubator.vector}, and they come into use after a {@linkplain #awaitVectors warm-up}. They
     * draw the same pixels as the scalar loops, which still draw whatever they are faster at. That includes all of a
     * frame that has fewer than 128 columns for each thread. They go out of use if the JVM compiles them again so that
     * they allocate.
     *
     * @return true if the vector loops are in use, and false if only the scalar ones are
     * @since 0.3.0
     */
    public boolean usesVectors() {
        return loopChoice.hasVectors();
    }

    /**
     * Waits until the vector loops have warmed up. The Vector API is slow until the JIT compiler has compiled it, so
     * the first renderer starts a daemon thread. That thread waits two seconds, or until this method is called. It then
     * exercises the loops for a few seconds, and gives up after 30. Renderers use the scalar loops in the meantime. A
     * game need not call this method, but a benchmark should.
     *
     * @return true if renderers now use the vector loops, and false if this JVM lacks them or they are no faster
     * @throws InterruptedException if the thread is interrupted while it waits
     * @since 0.3.0
     */
    public static boolean awaitVectors() throws InterruptedException {
        return LoopChoice.best().awaitVectors();
    }

    /**
     * Says whether this JVM has the vector loops in use, and if not, why. Like the first renderer, this starts their
     * warm-up. It is meant for a log, and its wording may change.
     *
     * @return "in use", "warming up", or "not used" with the reason
     * @since 0.4.0
     */
    public static String vectorStatus() {
        return LoopChoice.best().status();
    }

    /** Stops the worker threads, if there are any, and waits for them to end. Closing again does nothing. */
    @Override
    public void close() {
        pipeline.close();
    }

    /**
     * Collects the options of a {@link Renderer}. Get one from {@link Renderer#builder}.
     *
     * @since 0.3.0
     */
    public static final class Builder {
        private final World world;
        private final Textures textures;
        private Look look = Look.PLAIN;
        private int threads = 1;
        private boolean allowsVectors = true;

        private Builder(World world, Textures textures) {
            this.world = Objects.requireNonNull(world, "world");
            this.textures = Objects.requireNonNull(textures, "textures");
        }

        /**
         * Sets the drawing options. The default is {@link Look#PLAIN}.
         *
         * @param look the options for shading, mipmaps and the limit on sprites
         * @return this builder
         */
        public Builder look(Look look) {
            this.look = Objects.requireNonNull(look, "look");
            return this;
        }

        /**
         * Sets how many threads share the work of each frame. The default is 1, and the pixels are the same for any
         * number. The extra threads are daemon threads that use no CPU between frames, and end when the renderer is
         * {@linkplain Renderer#close closed}.
         *
         * @param threads from 1 to {@link Renderer#MAX_THREADS}, counting the thread that calls {@link Renderer#render}
         * @return this builder
         * @throws IllegalArgumentException if the number is out of range
         */
        public Builder threads(int threads) {
            if (threads < 1 || threads > MAX_THREADS) {
                throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
            }
            this.threads = threads;
            return this;
        }

        /**
         * Allows or forbids the {@linkplain Renderer#usesVectors vector loops}. They are allowed by default. Where they
         * are available, the renderer keeps a second copy of each wall texture for them.
         *
         * @param allowed false to use only the scalar loops
         * @return this builder
         */
        public Builder vectors(boolean allowed) {
            this.allowsVectors = allowed;
            return this;
        }

        /** {@return a new renderer with the options set so far} */
        public Renderer build() {
            return new Renderer(this);
        }
    }
}
