package org.cub3d.raycast.paint.light;

import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Says how much light gets from one place to another. Walls and doors cast shadows as whole cells, and a door lets
 * through as much light as it is open. All the results are <em>transparencies</em>, from 0 to {@link #CLEAR}.
 */
final class Shadows {
    static final int CLEAR = 256;

    private final WorldState world;
    private final Tiles tiles;

    Shadows(WorldState world) {
        this.world = world;
        this.tiles = world.tiles;
    }

    /** Returns the transparency of a cell, which may be off the map. */
    int transparency(int x, int y) {
        Kind kind = tiles.kind(x, y);
        if (kind.isDoor() && !kind.isSeeThrough) {
            return (int) (CLEAR * world.doors.at(tiles.index(x, y)).opening());
        }
        return kind.stopsRays ? 0 : CLEAR;
    }

    /**
     * Returns the transparency of the place where two cells touch. Diagonal neighbours touch only at a corner, and
     * light must get round that through one of the two cells between them.
     */
    int between(int x, int y, int otherX, int otherY) {
        return x == otherX || y == otherY ? CLEAR : Math.max(transparency(x, otherY), transparency(otherX, y));
    }

    /**
     * Follows a line from the centre of a lamp's cell to a corner of another cell, and returns the lowest transparency
     * on the way. The error term is as in {@code Ray}. Measured in half cells it is a whole number, so the walk is
     * exact.
     */
    int alongLine(int lampX, int lampY, int cornerX, int cornerY, int cellX, int cellY) {
        int stepX = cornerX > lampX ? 1 : -1;
        int stepY = cornerY > lampY ? 1 : -1;
        int lastX = stepX > 0 ? cornerX - 1 : cornerX;
        int lastY = stepY > 0 ? cornerY - 1 : cornerY;
        int lengthX = Math.abs(2 * (cornerX - lampX) - 1);
        int lengthY = Math.abs(2 * (cornerY - lampY) - 1);
        int error = lengthY - lengthX;
        int x = lampX;
        int y = lampY;
        int lowest = Math.min(transparency(x, y), between(lastX, lastY, cellX, cellY));
        while (lowest > 0 && (x != lastX || y != lastY)) {
            int nextX = error <= 0 ? x + stepX : x;
            int nextY = error >= 0 ? y + stepY : y;
            lowest = Math.min(lowest, Math.min(transparency(nextX, nextY), between(x, y, nextX, nextY)));
            error += (nextX != x ? 2 * lengthY : 0) - (nextY != y ? 2 * lengthX : 0);
            x = nextX;
            y = nextY;
        }
        return lowest;
    }
}
