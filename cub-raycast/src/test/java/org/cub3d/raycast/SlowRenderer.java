package org.cub3d.raycast;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.cub3d.format.Cell;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * The view's definition, one pixel at a time, sharing no code with the engine. A ray's hit is the nearest of its
 * crossings with the vertical grid lines, with the horizontal ones, and with the sides of every door.
 */
final class SlowRenderer {
    /** A ray's meeting with a surface; u is the texture's horizontal coordinate. */
    record Crossing(double depth, Surface surface, double u, int cellX, int cellY) {}

    private final World world;
    private final Scene scene;
    private final Textures textures;
    private final Camera camera;
    private final Frame frame;
    private final double forwardX;
    private final double forwardY;

    SlowRenderer(World world, Textures textures, Camera camera, Frame frame) {
        this.world = world;
        this.scene = world.scene();
        this.textures = textures;
        this.camera = camera;
        this.frame = frame;
        this.forwardX = Math.sin(Math.toRadians(camera.heading()));
        this.forwardY = -Math.cos(Math.toRadians(camera.heading()));
    }

    /** What the ray of a column meets, nearest first: sprites, then one wall or door. */
    List<Crossing> look(double column) {
        double slope = slope(column);
        double dx = forwardX - forwardY * slope;
        double dy = forwardY + forwardX * slope;
        List<Crossing> all = new ArrayList<>();
        for (int line = 0; line <= Math.max(scene.width(), scene.height()); line++) {
            double toVertical = (line - camera.x()) / dx;
            double y = camera.y() + toVertical * dy;
            addWall(
                    all,
                    toVertical,
                    dx > 0 ? line : line - 1,
                    Math.floor(y),
                    dx > 0 ? Surface.EAST : Surface.WEST,
                    dx > 0 ? y : -y);
            double toHorizontal = (line - camera.y()) / dy;
            double x = camera.x() + toHorizontal * dx;
            addWall(
                    all,
                    toHorizontal,
                    Math.floor(x),
                    dy > 0 ? line : line - 1,
                    dy > 0 ? Surface.SOUTH : Surface.NORTH,
                    dy > 0 ? -x : x);
        }
        for (int y = 0; y < scene.height(); y++) {
            for (int x = 0; x < scene.width(); x++) {
                if (scene.cell(x, y) == Cell.DOOR && world.doorOpening(x, y) < 1) {
                    addDoor(all, x, y, dx, dy);
                } else if (scene.cell(x, y) == Cell.SPRITE) {
                    addSprite(all, x, y, slope);
                }
            }
        }
        all.sort(Comparator.comparingDouble(Crossing::depth));
        return all.subList(
                0,
                1
                        + (int) all.stream()
                                .takeWhile(hit -> hit.surface() == Surface.SPRITE)
                                .count());
    }

    private double slope(double column) {
        return (column + 0.5 - frame.width() / 2.0) / camera.focalLength(frame);
    }

    private void addWall(List<Crossing> all, double depth, double x, double y, Surface surface, double rightward) {
        if (depth > 0 && !scene.cell((int) x, (int) y).isWalkable()) {
            all.add(new Crossing(depth, surface, rightward - Math.floor(rightward), (int) x, (int) y));
        }
    }

    private void addDoor(List<Crossing> all, int x, int y, double dx, double dy) {
        boolean eastWest = is(Cell.WALL, x, y, 1, 0) == 2;
        boolean panel = eastWest || is(Cell.WALL, x, y, 0, 1) == 2;
        boolean slidesEast = panel
                ? eastWest
                : is(Cell.WALL, x, y, 1, 0) + is(Cell.DOOR, x, y, 1, 0)
                        >= is(Cell.WALL, x, y, 0, 1) + is(Cell.DOOR, x, y, 0, 1);
        double inset = panel ? 0.5 : 0;
        double west = x + (slidesEast ? world.doorOpening(x, y) : inset);
        double east = x + 1 - (slidesEast ? 0 : inset);
        double north = y + (slidesEast ? inset : world.doorOpening(x, y));
        double south = y + 1 - (slidesEast ? inset : 0);

        double toSide = ((dx > 0 ? west : east) - camera.x()) / dx;
        double down = camera.y() + toSide * dy - north;
        if (toSide > 0 && down >= 0 && down < south - north) {
            all.add(new Crossing(toSide, Surface.DOOR, dx > 0 ? down : 1 - down, x, y));
        }
        double toEnd = ((dy > 0 ? north : south) - camera.y()) / dy;
        double across = camera.x() + toEnd * dx - west;
        if (toEnd > 0 && across >= 0 && across < east - west) {
            all.add(new Crossing(toEnd, Surface.DOOR, dy > 0 ? 1 - across : across, x, y));
        }
    }

    /** How many of a cell's two neighbours along an axis are of a kind. */
    private int is(Cell kind, int x, int y, int dx, int dy) {
        return (scene.cell(x - dx, y - dy) == kind ? 1 : 0) + (scene.cell(x + dx, y + dy) == kind ? 1 : 0);
    }

    private void addSprite(List<Crossing> all, int x, int y, double slope) {
        double east = x + 0.5 - camera.x();
        double south = y + 0.5 - camera.y();
        double depth = east * forwardX + south * forwardY;
        double u = 0.5 + slope * depth - (south * forwardX - east * forwardY);
        if (depth > 1e-6 && u >= 0 && u < 1) {
            all.add(new Crossing(depth, Surface.SPRITE, u, x, y));
        }
    }

    /** What shows in a row, in front of a floor or ceiling colour. */
    int pixel(List<Crossing> crossings, double row, int ground) {
        double drop = drop(row);
        int color = ground;
        for (int i = crossings.size() - 1; i >= 0; i--) {
            Crossing hit = crossings.get(i);
            double v = 0.5 + drop * hit.depth();
            if (v >= 0 && v < 1) {
                color = over(color, sample(hit.surface(), hit.u(), v));
            }
        }
        return color;
    }

    private double drop(double row) {
        return (row + 0.5 - frame.height() / 2.0) / camera.focalLength(frame);
    }

    int ground(double column, double row) {
        double slope = slope(column);
        double drop = drop(row);
        double depth = 0.5 / Math.abs(drop);
        double x = camera.x() + depth * (forwardX - forwardY * slope);
        double y = camera.y() + depth * (forwardY + forwardX * slope);
        return sample(drop > 0 ? Surface.FLOOR : Surface.CEILING, x - Math.floor(x), y - Math.floor(y));
    }

    private int sample(Surface surface, double u, double v) {
        Texture texture = textures.get(surface);
        int frames = surface == Surface.SPRITE ? texture.frameCount() : 1;
        int width = texture.width() / frames;
        int first = (int) (world.ticks() / 12 % frames) * width;
        return texture.texel(first + Math.min(width - 1, (int) (u * width)), Math.min(texture.height() - 1, (int)
                (v * texture.height())));
    }

    private static int over(int behind, int texel) {
        double alpha = (texel >>> 24) / 255.0;
        int color = 0xFF000000;
        for (int shift = 0; shift < 24; shift += 8) {
            color |= (int) Math.round((texel >> shift & 255) * alpha + (behind >> shift & 255) * (1 - alpha)) << shift;
        }
        return color;
    }
}
