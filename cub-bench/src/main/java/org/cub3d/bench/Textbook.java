package org.cub3d.bench;

import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Camera;
import org.cub3d.raycast.Frame;

/**
 * The baseline: the raycaster of the tutorials, written with care. One DDA for each column, then down the column:
 * ceiling, wall, floor. It allocates nothing, writes each pixel once, and steps through the texture in fixed point.
 * It can also go down the columns a band of rows at a time, which is kinder to the cache.
 */
final class Textbook {
    private static final int FRACTION_BITS = 16;

    private final boolean[] solid;
    private final int mapWidth;
    private final int floorColor;
    private final int ceilingColor;
    private final Image north;
    private final Image south;
    private final Image west;
    private final Image east;

    // What each column shows.
    private final Image[] images;
    private final int[] strips;
    private final int[] tops;
    private final int[] starts;
    private final int[] steps;

    /** Texels by columns, the order in which they are read. */
    private static final class Image {
        final int width;
        final int height;
        final int[] texels;

        Image(Texture texture) {
            width = texture.width();
            height = texture.height();
            texels = new int[width * height];
            for (int i = 0; i < texels.length; i++) {
                texels[i] = texture.texel(i / height, i % height);
            }
        }
    }

    Textbook(Scene scene, Textures textures, int frameWidth) {
        images = new Image[frameWidth];
        strips = new int[frameWidth];
        tops = new int[frameWidth];
        starts = new int[frameWidth];
        steps = new int[frameWidth];
        mapWidth = scene.width();
        solid = new boolean[mapWidth * scene.height()];
        for (int i = 0; i < solid.length; i++) {
            solid[i] = !scene.cell(i % mapWidth, i / mapWidth).isWalkable();
        }
        floorColor = 0xFF000000 | scene.floorColor();
        ceilingColor = 0xFF000000 | scene.ceilingColor();
        north = new Image(textures.get(Surface.NORTH));
        south = new Image(textures.get(Surface.SOUTH));
        west = new Image(textures.get(Surface.WEST));
        east = new Image(textures.get(Surface.EAST));
    }

    void render(Camera camera, Frame frame, int bandRows) {
        double forwardX = Math.sin(Math.toRadians(camera.heading()));
        double forwardY = -Math.cos(Math.toRadians(camera.heading()));
        for (int column = 0; column < frame.width(); column++) {
            double slope = (column + 0.5 - 0.5 * frame.width()) / frame.height();
            castColumn(camera.x(), camera.y(), forwardX - forwardY * slope, forwardY + forwardX * slope, frame, column);
        }
        for (int from = 0; from < frame.height(); from += bandRows) {
            for (int column = 0; column < frame.width(); column++) {
                paint(frame, column, from, Math.min(frame.height(), from + bandRows));
            }
        }
    }

    private void castColumn(double x, double y, double rayX, double rayY, Frame frame, int column) {
        int cellX = (int) x;
        int cellY = (int) y;
        int stepX = rayX < 0 ? -1 : 1;
        int stepY = rayY < 0 ? -1 : 1;
        double deltaX = Math.abs(1 / rayX);
        double deltaY = Math.abs(1 / rayY);
        double sideX = (rayX < 0 ? x - cellX : cellX + 1 - x) * deltaX;
        double sideY = (rayY < 0 ? y - cellY : cellY + 1 - y) * deltaY;
        boolean alongX;
        do {
            alongX = sideX < sideY;
            if (alongX) {
                sideX += deltaX;
                cellX += stepX;
            } else {
                sideY += deltaY;
                cellY += stepY;
            }
        } while (!solid[cellY * mapWidth + cellX]);

        double depth = alongX ? sideX - deltaX : sideY - deltaY;
        double along = alongX ? y + depth * rayY - cellY : x + depth * rayX - cellX;
        Image image = alongX ? (rayX > 0 ? east : west) : (rayY > 0 ? south : north);
        double u = (alongX ? rayX > 0 : rayY < 0) ? along : 1 - along;
        project(image, Math.max(0, Math.min(image.width - 1, (int) (u * image.width))), depth, frame, column);
    }

    private void project(Image image, int textureX, double depth, Frame frame, int column) {
        double wallHeight = frame.height() / depth;
        double wallTop = 0.5 * (frame.height() - wallHeight);
        double texelsPerPixel = image.height / wallHeight * (1 << FRACTION_BITS);
        images[column] = image;
        strips[column] = textureX * image.height;
        tops[column] = Math.max(0, (int) Math.ceil(wallTop - 0.5));
        starts[column] = (int) ((tops[column] + 0.5 - wallTop) * texelsPerPixel);
        steps[column] = (int) texelsPerPixel;
    }

    private void paint(Frame frame, int column, int from, int to) {
        int[] pixels = frame.pixels();
        int[] texels = images[column].texels;
        int width = frame.width();
        int top = tops[column];
        int strip = strips[column];
        int step = steps[column];
        int row = from;
        int at = from * width + column;
        for (int end = Math.min(to, top); row < end; row++, at += width) {
            pixels[at] = ceilingColor;
        }
        int position = starts[column] + (row - top) * step;
        for (int end = Math.min(to, frame.height() - top); row < end; row++, at += width) {
            pixels[at] = texels[strip + (position >> FRACTION_BITS)];
            position += step;
        }
        for (; row < to; row++, at += width) {
            pixels[at] = floorColor;
        }
    }
}
