package org.cub3d.bench.baseline;

import java.util.Arrays;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;

/**
 * The classic raycaster, and the place to start reading. It casts one ray for each column of the screen, and paints a
 * stripe of the wall that the ray hits: the nearer the wall, the taller the stripe. docs/rays.md works through one ray
 * by hand. The benchmarks measure the engine against this renderer, which they call "textbook". The engine's own
 * list of steps is {@code Band.draw}, in cub-raycast.
 */
public final class PlainRenderer {
    private static final int OPAQUE = 0xFF000000;
    /** Texture rows are counted in fixed point: an int whose low 16 bits are the fraction. */
    private static final int FRACTION_BITS = 16;

    private final int mapWidth;
    private final boolean[] isWall;
    private final int floorColor, ceilingColor;
    private final WallTexture north, south, west, east;
    private final Stripe[] stripes;

    public PlainRenderer(Scene scene, Textures textures, int frameWidth) {
        mapWidth = scene.width();
        isWall = new boolean[mapWidth * scene.height()];
        for (int i = 0; i < isWall.length; i++) {
            isWall[i] = !scene.cell(i % mapWidth, i / mapWidth).isWalkable();
        }
        floorColor = OPAQUE | scene.floorColor();
        ceilingColor = OPAQUE | scene.ceilingColor();
        north = new WallTexture(textures.get(Surface.NORTH));
        south = new WallTexture(textures.get(Surface.SOUTH));
        west = new WallTexture(textures.get(Surface.WEST));
        east = new WallTexture(textures.get(Surface.EAST));
        stripes = new Stripe[frameWidth];
        Arrays.setAll(stripes, column -> new Stripe());
    }

    /** Draws one frame. */
    public void render(Camera camera, Frame frame) {
        castRays(camera, frame);
        for (int column = 0; column < frame.width(); column++) {
            paintColumn(frame, column, 0, frame.height());
        }
    }

    /** Step 1: aims a ray through each column of the screen. On the map, x grows to the east and y to the south. */
    void castRays(Camera camera, Frame frame) {
        double forwardX = Math.sin(Math.toRadians(camera.heading()));
        double forwardY = -Math.cos(Math.toRadians(camera.heading()));
        for (int column = 0; column < frame.width(); column++) {
            // The ray goes 1 forward and "slope" to the right. The right-hand direction is (-forwardY, forwardX).
            // The screen stands as many pixels from the eye as it is tall, so a wall 1 cell away exactly fills it.
            double slope = (column + 0.5 - 0.5 * frame.width()) / frame.height();
            double rayX = forwardX - forwardY * slope;
            double rayY = forwardY + forwardX * slope;
            castRay(camera.x(), camera.y(), rayX, rayY, frame.height(), stripes[column]);
        }
    }

    /**
     * Step 2: follows the ray (x + t * rayX, y + t * rayY) from grid line to grid line, up to a wall. This is a DDA.
     */
    private void castRay(double x, double y, double rayX, double rayY, int frameHeight, Stripe stripe) {
        int cellX = (int) x, cellY = (int) y;
        int stepX = rayX < 0 ? -1 : 1, stepY = rayY < 0 ? -1 : 1;
        // How much t grows from one line of constant x to the next, and likewise for y.
        double deltaX = Math.abs(1 / rayX), deltaY = Math.abs(1 / rayY);
        // The t at which the ray next crosses a line of constant x, and one of constant y.
        double nextX = (rayX < 0 ? x - cellX : cellX + 1 - x) * deltaX;
        double nextY = (rayY < 0 ? y - cellY : cellY + 1 - y) * deltaY;
        boolean crossedX;
        do { // Cross whichever line comes first. The map is closed, so every ray ends at a wall.
            crossedX = nextX < nextY;
            if (crossedX) {
                nextX += deltaX;
                cellX += stepX;
            } else {
                nextY += deltaY;
                cellY += stepY;
            }
        } while (!isWall[cellY * mapWidth + cellX]);

        // The t of the last crossing is the depth: the distance straight ahead. The ray's length would give fisheye.
        double depth = crossedX ? nextX - deltaX : nextY - deltaY;
        // A texture is named for the way that you look to see it: a ray going east shows the EA texture.
        WallTexture texture = crossedX ? (rayX > 0 ? east : west) : (rayY > 0 ? south : north);
        // Where the ray hit the wall's face, from 0 to 1. Looking west or south, this grows from right to left.
        double alongWall = crossedX ? y + depth * rayY - cellY : x + depth * rayX - cellX;
        boolean growsToTheRight = crossedX ? rayX > 0 : rayY < 0;
        project(depth, texture, growsToTheRight ? alongWall : 1 - alongWall, frameHeight, stripe);
    }

    /** Step 3: works out which rows of the screen the wall covers, and which texels (texture pixels) they show. */
    private static void project(double depth, WallTexture texture, double fromLeft, int frameHeight, Stripe stripe) {
        double wallHeight = frameHeight / depth;
        double wallTop = 0.5 * (frameHeight - wallHeight); // The wall is centred. If it is near, its top is off screen.
        int textureColumn = Math.max(0, Math.min(texture.width - 1, (int) (fromLeft * texture.width)));
        double textureRowsPerPixel = texture.height / wallHeight * (1 << FRACTION_BITS);
        stripe.texels = texture.texels;
        stripe.columnStart = textureColumn * texture.height;
        stripe.top = Math.max(0, (int) Math.ceil(wallTop - 0.5)); // A pixel is wall if its centre is.
        stripe.textureRowAtTop = (int) ((stripe.top + 0.5 - wallTop) * textureRowsPerPixel);
        stripe.textureRowStep = (int) textureRowsPerPixel;
    }

    /** Step 4: paints a column from {@code fromRow} down to just before {@code toRow}: ceiling, wall, then floor. */
    void paintColumn(Frame frame, int column, int fromRow, int toRow) {
        Stripe stripe = stripes[column];
        int[] pixels = frame.pixels(), texels = stripe.texels;
        int width = frame.width(), columnStart = stripe.columnStart, textureRowStep = stripe.textureRowStep;
        int row = fromRow;
        int pixel = fromRow * width + column; // The frame is stored row by row, so the pixel below is "width" further.
        for (int end = Math.min(toRow, stripe.top); row < end; row++, pixel += width) {
            pixels[pixel] = ceilingColor;
        }
        int textureRow = stripe.textureRowAtTop + (row - stripe.top) * textureRowStep;
        for (int end = Math.min(toRow, frame.height() - stripe.top); row < end; row++, pixel += width) {
            pixels[pixel] = texels[columnStart + (textureRow >> FRACTION_BITS)];
            textureRow += textureRowStep;
        }
        for (; row < toRow; row++, pixel += width) {
            pixels[pixel] = floorColor;
        }
    }

    /** The piece of wall in one column of the screen. Stripes are reused, so that drawing allocates nothing. */
    private static final class Stripe {
        int[] texels = {};
        int columnStart; // The index in texels of the texture column to show.
        int top; // The wall's first row on the screen. The floor takes as many rows as the ceiling does.
        int textureRowAtTop, textureRowStep; // Both are in fixed point.
    }

    /** A texture that is stored column by column, which is the order in which stripes read it. */
    private static final class WallTexture {
        final int width, height;
        final int[] texels;

        WallTexture(Texture texture) {
            width = texture.width();
            height = texture.height();
            texels = new int[width * height];
            Arrays.setAll(texels, i -> texture.texel(i / height, i % height));
        }
    }
}
