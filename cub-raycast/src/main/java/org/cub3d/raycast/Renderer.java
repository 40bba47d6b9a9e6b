package org.cub3d.raycast;

import java.util.Objects;
import org.cub3d.format.Textures;
import org.cub3d.raycast.paint.Painting;
import org.cub3d.raycast.paint.Pipeline;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world: walls, doors, floor, ceiling and sprites, in the scene's fog if it has any. It keeps its own working
 * buffers, so only one thread may call it at a time.
 *
 * <pre>{@code
 * try (Renderer renderer = Renderer.of(world, textures)) {
 *     renderer.render(Camera.at(scene.spawn()), Frame.wrap(pixels, 1280, 720));
 * }
 * }</pre>
 */
public final class Renderer implements AutoCloseable {
    /** The most threads that one renderer can have. */
    public static final int MAX_THREADS = 64;

    private final World world;
    private final Pipeline pipeline;

    private Renderer(World world, Textures textures, Look look, int threads) {
        this.world = world;
        this.pipeline = new Pipeline(world.state, textures, look, threads, Painting.FASTEST);
    }

    /**
     * Makes a renderer that draws on the calling thread alone.
     *
     * @param world what to draw
     * @param textures how it looks; they are copied, at 4 to 8 bytes a texel
     * @return the renderer
     */
    public static Renderer of(World world, Textures textures) {
        return of(world, textures, 1);
    }

    /**
     * Makes a renderer that shares each frame among threads, and gives the same pixels however many there are. Its
     * workers are daemon threads, use no CPU between frames, and end on {@link #close}.
     *
     * @param world what to draw
     * @param textures how it looks
     * @param threads from 1 to {@link #MAX_THREADS}, counting the one that calls {@link #render}
     * @return the renderer
     * @throws IllegalArgumentException if the number of threads is out of range
     */
    public static Renderer of(World world, Textures textures, int threads) {
        return of(world, textures, Look.PLAIN, threads);
    }

    /**
     * Makes a renderer with shading, mipmaps or a cap on sprites.
     *
     * @param world what to draw
     * @param textures how it looks
     * @param look the options
     * @param threads as for {@link #of(World, Textures, int)}
     * @return the renderer
     * @throws IllegalArgumentException if the number of threads is out of range
     */
    public static Renderer of(World world, Textures textures, Look look, int threads) {
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        return new Renderer(world, textures, look, threads);
    }

    /**
     * Changes the textures, as after {@link World#load}. It allocates nothing if this renderer has held as much before.
     *
     * @param textures how the world looks from now on
     */
    public void textures(Textures textures) {
        pipeline.use(Objects.requireNonNull(textures, "textures"));
    }

    /**
     * Writes every pixel of a frame. It allocates nothing, unless the frame is wider than any before. If a
     * worker fails, its exception is thrown here.
     *
     * @param camera the point of view
     * @param frame where the pixels go
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     * @throws IllegalStateException if the renderer is closed
     */
    public void render(Camera camera, Frame frame) {
        render(camera, frame, null, null);
    }

    /**
     * Also writes what each pixel shows and how far off it is, in the frame's order. A sprite counts wherever its texel
     * is not fully transparent.
     *
     * @param camera the point of view
     * @param frame where the pixels go
     * @param depths in cells along the camera's heading; null if they are not wanted
     * @param labels see {@link Labels}; null if they are not wanted
     * @throws IllegalArgumentException if an array is shorter than the frame, the labels are the frame's own array, or
     *     the camera is in a wall or outside the map
     * @throws IllegalStateException if the renderer is closed
     */
    public void render(Camera camera, Frame frame, float @Nullable [] depths, int @Nullable [] labels) {
        requireRoom(depths == null ? Integer.MAX_VALUE : depths.length, frame, "depths");
        requireRoom(labels == null ? Integer.MAX_VALUE : labels.length, frame, "labels");
        if (labels == frame.pixels()) {
            throw new IllegalArgumentException("the labels cannot go in the frame's own array");
        }
        world.requireViewpoint(camera);
        pipeline.draw(camera, frame, depths, labels);
    }

    /**
     * Tells whether drawing can be skipped, so that a game in which nothing moves can rest.
     *
     * @param camera the point of view
     * @param frame where it would be drawn
     * @return true only if {@link #render} would write again just what it last wrote into that frame
     */
    public boolean isCurrent(Camera camera, Frame frame) {
        return pipeline.isCurrent(camera, frame);
    }

    private static void requireRoom(int length, Frame frame, String name) {
        if (length < frame.width() * frame.height()) {
            throw new IllegalArgumentException(
                    length + " " + name + " are too few for " + frame.width() + "x" + frame.height());
        }
    }

    /**
     * Tells what is under one pixel, as for a click or a crosshair. It casts one ray, and draws nothing.
     *
     * @param camera the point of view
     * @param frame whose size counts
     * @param column from 0 at the left
     * @param row from 0 at the top
     * @return the {@linkplain Labels label} that a frame with no cap on sprites would have there
     * @throws IllegalArgumentException if the pixel is not in the frame, or the camera is in a wall or outside the map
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
     * Tells how far off the wall or door in a column of the last frame is. Sprites do not count.
     *
     * @param column from 0 at the left
     * @return the depth in cells, along the camera's heading rather than along the ray
     * @throws IndexOutOfBoundsException if the last frame had no such column, or there has been none
     */
    public double depth(int column) {
        return pipeline.depth(column);
    }

    /** Ends the worker threads, if there are any, and waits for them. Closing again does nothing. */
    @Override
    public void close() {
        pipeline.close();
    }
}
