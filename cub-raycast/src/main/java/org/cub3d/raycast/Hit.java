package org.cub3d.raycast;

import java.util.function.IntConsumer;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.raycast.grid.Compass;
import org.cub3d.raycast.grid.Face;
import org.cub3d.raycast.grid.Ray;
import org.cub3d.raycast.grid.Tiles;

/** What a ray met. Make one for each thread, and pass it to {@link World#cast} again and again. */
public final class Hit {
    private static final IntConsumer IGNORE_SPRITES = Hit::ignore;

    private final Ray ray = new Ray();
    private int cellX;
    private int cellY;
    private Direction face = Direction.SOUTH;
    private Surface surface = Surface.NORTH;
    private double distance;
    private double x;
    private double y;

    /** Makes a hit, which means nothing until a ray has been cast into it. */
    public Hit() {}

    void cast(Tiles tiles, double fromX, double fromY, double heading) {
        double east = Compass.east(heading);
        double south = Compass.south(heading);
        ray.start(tiles, fromX, fromY, east, south);
        int met = ray.cast(tiles, IGNORE_SPRITES);
        cellX = tiles.x(Face.cell(met));
        cellY = tiles.y(Face.cell(met));
        face = Face.side(met);
        surface = Face.surface(met, tiles);
        distance = ray.distanceTo(met, tiles);
        x = fromX + east * distance;
        y = fromY + south * distance;
    }

    private static void ignore(int spriteCell) {}

    /** {@return the column of the wall or door} */
    public int cellX() {
        return cellX;
    }

    /** {@return the row of the wall or door} */
    public int cellY() {
        return cellY;
    }

    /** {@return the side of the wall or door that was struck: a ray going north strikes a south side} */
    public Direction face() {
        return face;
    }

    /** {@return the texture seen there: {@link Surface#NORTH} for a wall met going north, or {@link Surface#DOOR}} */
    public Surface surface() {
        return surface;
    }

    /** {@return the length of the ray, in cells} */
    public double distance() {
        return distance;
    }

    /** {@return where the ray ended, eastward, in cells} */
    public double x() {
        return x;
    }

    /** {@return where the ray ended, southward, in cells} */
    public double y() {
        return y;
    }
}
