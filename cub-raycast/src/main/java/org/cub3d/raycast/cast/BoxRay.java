package org.cub3d.raycast.cast;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.Heights;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Terrain;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Follows a ray across a level with heights, as seen from above. Unlike a {@link Ray}, it stops at every cell, and goes
 * on over walls and the void to the edge of the map. For each cell it says where the ray enters and leaves, and at
 * which heights the cell is solid. Distances are in multiples of the direction vector's length.
 */
public final class BoxRay {
    /** A camera may touch the side of a cell. Treating that as this far away keeps its size on the screen finite. */
    public static final double MIN_DISTANCE = 1e-9;

    /** Stands in for a zero component of the direction, so that dividing by it never gives NaN. */
    private static final double ALMOST_ZERO = 1e-200;

    public int cell;
    public Kind kind = Kind.NOTHING;

    /** The {@link Face} by which the ray entered the cell. It means nothing in the first cell. */
    public int face;

    public double near;
    public double far;

    // The cell is solid up to its level, and from its ceiling to its top. In a wall or the void, the three are equal.
    public double level;
    public double ceiling;
    public double top;

    private final Ray doorRay = new Ray();

    // A wall's top depends on eight neighbours, and adjacent rays meet the same walls. So those of 8x8 cells are kept.
    private final int[] knownWalls = new int[64];
    private final double[] knownTops = new double[64];

    private double originX;
    private double originY;
    private double directionX;
    private double directionY;
    private int x;
    private int y;
    private int stepX;
    private int stepY;
    private double distancePerX;
    private double distancePerY;
    private double distanceToNextX;
    private double distanceToNextY;

    /** Starts in the cell of a point of the map, going in the direction (dx, dy). */
    public void start(WorldState world, double fromX, double fromY, double dx, double dy) {
        moveTo(fromX, fromY);
        turn(world, dx, dy);
    }

    /** Sets the point from which {@link #turn} starts, and forgets what is known of the world. */
    public void moveTo(double fromX, double fromY) {
        originX = fromX;
        originY = fromY;
        Arrays.fill(knownWalls, Tiles.OFF_MAP);
    }

    /** Starts again, in another direction. The world must not have changed since {@link #moveTo}. */
    public void turn(WorldState world, double dx, double dy) {
        directionX = dx;
        directionY = dy;
        x = (int) originX;
        y = (int) originY;
        stepX = dx < 0 ? -1 : 1;
        stepY = dy < 0 ? -1 : 1;
        distancePerX = 1 / Math.max(ALMOST_ZERO, Math.abs(dx));
        distancePerY = 1 / Math.max(ALMOST_ZERO, Math.abs(dy));
        distanceToNextX = (dx < 0 ? originX - x : x + 1 - originX) * distancePerX;
        distanceToNextY = (dy < 0 ? originY - y : y + 1 - originY) * distancePerY;
        near = 0;
        enterCell(world);
    }

    /** Moves to the next cell, or returns false if the ray leaves the map at {@link #far}. */
    public boolean advance(WorldState world) {
        boolean isAlongX = distanceToNextX < distanceToNextY;
        if (isAlongX) {
            x += stepX;
            distanceToNextX += distancePerX;
        } else {
            y += stepY;
            distanceToNextY += distancePerY;
        }
        if (!world.tiles.contains(x, y)) {
            return false;
        }
        near = far;
        enterCell(world);
        face = Face.of(cell, isAlongX, isAlongX ? stepX : stepY);
        return true;
    }

    private void enterCell(WorldState world) {
        double exit = distanceToNextX < distanceToNextY ? distanceToNextX : distanceToNextY;
        far = exit < MIN_DISTANCE ? MIN_DISTANCE : exit;
        cell = world.tiles.index(x, y);
        kind = world.tiles.kind(cell);
        if (kind.stopsRays) {
            level = kind.type == Cell.WALL ? wallTop(world) : Double.NEGATIVE_INFINITY;
            ceiling = level;
            top = level;
        } else {
            Heights heights = world.terrain.at(cell);
            level = heights.level();
            ceiling = heights.roof();
            top = heights.top();
        }
    }

    private double wallTop(WorldState world) {
        int slot = (y & 7) * 8 + (x & 7);
        if (knownWalls[slot] != cell) {
            knownWalls[slot] = cell;
            knownTops[slot] = world.terrain.wallTop(x, y);
        }
        return knownTops[slot];
    }

    /** Returns the face at which the ray meets the bars or the door in this cell, or {@link Ray#MISS}. */
    public int meetBarsOrDoor(WorldState world) {
        doorRay.start(world.tiles, originX, originY, directionX, directionY);
        doorRay.doorEntry = Double.POSITIVE_INFINITY;
        doorRay.doorExit = 0;
        return kind.isBars
                ? doorRay.intersectBars(world.tiles, cell)
                : doorRay.intersectDoor(world.tiles, world.doors.at(cell));
    }

    /** Returns the distance to a face that {@link #meetBarsOrDoor} returned. */
    public double distanceTo(int barsOrDoor, WorldState world) {
        return doorRay.distanceTo(barsOrDoor, world);
    }

    /** After {@link #meetBarsOrDoor}, returns true if the ray goes through the door or over it, even from within. */
    public boolean crossesDoor() {
        return doorRay.doorEntry <= doorRay.doorExit && doorRay.doorExit > 0;
    }

    public double doorEntry() {
        return Math.max(doorRay.doorEntry, Math.max(near, MIN_DISTANCE));
    }

    public double doorExit() {
        return Math.max(doorRay.doorExit, doorEntry());
    }

    /** Returns the top of the door or the bars in this cell. */
    public double doorTop() {
        return Math.min(ceiling, level + Terrain.DOOR_HEIGHT);
    }
}
