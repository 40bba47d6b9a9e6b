package org.cub3d.raycast;

import org.cub3d.format.Textures;
import org.cub3d.raycast.draw.Painting;
import org.cub3d.raycast.draw.Pipeline;

/**
 * Draws a world: walls, doors, floor, ceiling and sprites, nearest-texel and unshaded. It keeps its own working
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

    private static final int SPRITE_FRAMES_PER_SECOND = 10;

    private final World world;
    private final Pipeline pipeline;

    private Renderer(World world, Textures textures, int threads) {
        this.world = world;
        this.pipeline = new Pipeline(world.tiles(), textures, threads, Painting.FASTEST);
    }

    /**
     * Makes a renderer that draws on the calling thread alone.
     *
     * @param world what to draw
     * @param textures how it looks; all but the sprite are copied, at 4 to 8 bytes a texel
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
        if (threads < 1 || threads > MAX_THREADS) {
            throw new IllegalArgumentException("threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        return new Renderer(world, textures, threads);
    }

    /**
     * Writes every pixel of a frame. It allocates nothing, unless the frame is wider or taller than any before. If a
     * worker fails, its exception is thrown here.
     *
     * @param camera the point of view
     * @param frame where the pixels go
     * @throws IllegalArgumentException if the camera's position is not {@linkplain World#isClear clear}
     * @throws IllegalStateException if the renderer is closed
     */
    public void render(Camera camera, Frame frame) {
        world.requireClear(camera.x(), camera.y());
        pipeline.view.lookFrom(camera.x(), camera.y(), camera.heading(), camera.focalLength(frame));
        pipeline.view.drawInto(frame.pixels(), frame.width(), frame.height());
        pipeline.view.animateTo(world.ticks() * SPRITE_FRAMES_PER_SECOND / World.TICKS_PER_SECOND);
        pipeline.draw();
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
