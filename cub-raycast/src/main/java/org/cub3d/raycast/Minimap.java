package org.cub3d.raycast;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;

/**
 * An overlay that shows the cells around a camera from above, in the top left corner of a frame. North is up, and an
 * arrow marks the camera. Drawing it takes the same time on a map of any size. It can also {@linkplain #drawWhole fill}
 * a frame with the whole map. Only one thread may use it at a time.
 *
 * @since 0.1.0
 */
public final class Minimap {
    private static final int CELLS_ACROSS = 19;
    private static final int MIN_PIXELS_PER_CELL = 2;

    /** The size of the minimap, as a fraction of the frame's shorter side. */
    private static final double SIZE = 0.28;

    // The size of a player's arrow on the whole map: in cells, and the least in pixels.
    private static final double ARROW_CELLS = 0.7;
    private static final int MIN_ARROW_SIZE = 4;

    private final World world;
    private final SeenCells seen;
    private final MinimapPainter painter;
    private boolean showsSprites;

    private Minimap(World world) {
        this.world = world;
        this.seen = new SeenCells(world.state);
        this.painter = new MinimapPainter(world, seen);
    }

    /**
     * Creates a minimap.
     *
     * @param world the world to show
     * @return the new minimap
     */
    public static Minimap of(World world) {
        return new Minimap(world);
    }

    /**
     * Sets whether the minimap marks sprites, including keys and exits. By default it does not.
     *
     * @param shown true to mark them
     * @return this minimap
     * @since 0.2.0
     */
    public Minimap showSprites(boolean shown) {
        showsSprites = shown;
        return this;
    }

    /**
     * Chooses the colour in which one kind of sprite is marked. By default keys are yellow, exits green, chasers purple
     * and other sprites grey.
     *
     * @param symbol the sprite's character in the map
     * @param rgb the colour as {@code 0xRRGGBB}; the top eight bits are ignored
     * @return this minimap
     * @throws IllegalArgumentException if the character does not stand for a sprite
     * @since 0.3.0
     */
    public Minimap spriteColor(char symbol, int rgb) {
        painter.setSpriteColor(world.spriteKindOf(symbol), rgb);
        return this;
    }

    /**
     * Sets whether the minimap shows only what has been seen by the cameras given to {@link #draw} and
     * {@link #explore}. By default it shows everything. A camera sees up to 16 cells, or as far as the fog. A sprite
     * that has moved shows only while it is in view. The minimap forgets what it has seen when the world is reset or
     * loads a scene, and when this method is called. It needs one bit for each cell.
     *
     * @param onlySeen true to hide what has not been seen
     * @return this minimap
     * @since 0.3.0
     */
    public Minimap showOnlySeen(boolean onlySeen) {
        seen.setOn(onlySeen);
        return this;
    }

    /**
     * Saves what has been {@linkplain #showOnlySeen seen}, and leaves the stream open. It can follow
     * {@link World#write} in the same stream.
     *
     * @param out where to write, at one bit for each cell
     * @throws IOException if the stream fails
     * @since 0.4.0
     */
    public void write(OutputStream out) throws IOException {
        seen.write(out);
    }

    /**
     * Restores what {@link #write} saved, and from then on shows only what has been seen.
     *
     * @param in the stream, which is left just after the saved minimap
     * @throws IOException if the data is damaged or is for a map of another size, in which case nothing changes
     * @since 0.4.0
     */
    public void read(InputStream in) throws IOException {
        seen.read(in);
    }

    /**
     * Records what a camera {@linkplain #showOnlySeen sees}, and draws nothing. Call it for frames that have no
     * minimap.
     *
     * @param camera the point of view
     * @param frame the camera's frame, of which only the size is used
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     * @since 0.3.0
     */
    public void explore(Camera camera, Frame frame) {
        world.requireViewpoint(camera);
        seen.look(camera, world.eyeOf(camera), frame);
    }

    /**
     * Draws the minimap. It allocates nothing. If either side of the frame is under 44 pixels, there is no room, and
     * nothing is drawn.
     *
     * @param camera the camera to centre on
     * @param frame the frame to draw over
     * @throws IllegalArgumentException if the camera is in a wall or outside the map
     */
    public void draw(Camera camera, Frame frame) {
        explore(camera, frame);
        int shorterSide = Math.min(frame.width(), frame.height());
        int pixelsPerCell = Math.max(MIN_PIXELS_PER_CELL, (int) (shorterSide * SIZE / CELLS_ACROSS));
        int margin = pixelsPerCell + 1;
        int side = pixelsPerCell * CELLS_ACROSS;
        if (side + 2 * margin > shorterSide) {
            return;
        }
        int end = margin + side;
        painter.clear(frame, margin - 1, margin - 1, end + 1, end + 1, MinimapPainter.WALL); // The border.
        painter.clear(frame, margin, margin, end, end, MinimapPainter.VOID);
        int center = margin + side / 2;
        painter.place(
                center - Math.round(camera.x() * pixelsPerCell),
                center - Math.round(camera.y() * pixelsPerCell),
                pixelsPerCell);

        int radius = CELLS_ACROSS / 2 + 1;
        int cameraX = (int) camera.x();
        int cameraY = (int) camera.y();
        for (int y = cameraY - radius; y <= cameraY + radius; y++) {
            for (int x = cameraX - radius; x <= cameraX + radius; x++) {
                painter.drawCell(x, y);
            }
        }
        if (showsSprites) {
            for (int y = cameraY - radius; y <= cameraY + radius; y++) {
                for (int x = cameraX - radius; x <= cameraX + radius; x++) {
                    painter.drawSprite(x, y);
                }
            }
        }
        painter.drawArrow(camera.x(), camera.y(), camera.heading(), pixelsPerCell);
    }

    /**
     * Fills a frame with the whole map, centred and as large as fits, with an arrow for every player. It allocates
     * nothing. If there are more cells than pixels, each pixel shows one of its cells.
     *
     * @param frame the frame to fill
     * @since 0.3.0
     */
    public void drawWhole(Frame frame) {
        seen.forgetIfWorldWasReset();
        int width = world.scene().width();
        int height = world.scene().height();
        double fit = Math.min((double) frame.width() / width, (double) frame.height() / height);
        double pixelsPerCell = fit >= 1 ? Math.floor(fit) : fit;
        painter.clear(frame, 0, 0, frame.width(), frame.height(), MinimapPainter.VOID);
        painter.place(
                (long) (frame.width() - width * pixelsPerCell) / 2,
                (long) (frame.height() - height * pixelsPerCell) / 2,
                pixelsPerCell);

        int stride = Math.max(1, (int) (1 / pixelsPerCell));
        for (int y = 0; y < height; y += stride) {
            for (int x = 0; x < width; x += stride) {
                painter.drawCell(x, y);
            }
        }
        if (showsSprites) {
            painter.drawAllSprites();
        }
        for (int i = 0; i < world.playerCount(); i++) {
            Player player = world.player(i);
            painter.drawArrow(player.x(), player.y(), player.heading(), Math.max(MIN_ARROW_SIZE, (int)
                    (ARROW_CELLS * pixelsPerCell)));
        }
    }
}
