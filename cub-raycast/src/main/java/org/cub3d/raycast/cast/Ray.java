package org.cub3d.raycast.cast;

import java.util.function.IntConsumer;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Follows a ray through the grid, cell by cell, with the DDA (digital differential analyser) algorithm. One object
 * serves for any number of rays. Distances are in multiples of the direction vector's length.
 *
 * <p>At each step the ray crosses whichever grid line is nearer. Let {@code gapX} and {@code gapY} be the distances,
 * along each axis, to the next grid line. The ray steps along x if {@code gapX / |dx| < gapY / |dy|}, which is the same
 * as {@code gapX * |dy| - gapY * |dx| < 0}. As in Bresenham's line algorithm, we keep that <em>error term</em>, and
 * each step adds a constant to it. So the walk needs no division, and a zero component is not a special case.
 */
public final class Ray {
    /** Returned in place of a face or a cell when the ray finds none. */
    public static final int MISS = -1;

    /** The most panels that one ray records. It passes through any more as if they were not there. */
    public static final int MAX_PANELS = 8;

    /** A listener for a {@link #cast} that has no interest in sprites. */
    public static final IntConsumer IGNORE_SPRITES = Ray::ignore;

    /** The error term is fixed-point, so that its sign bit can be used as a mask, in place of a branch. */
    private static final double FIXED_POINT_ONE = 0x1p44;

    /** Stands in for a zero component of the direction, so that dividing by it never gives NaN. */
    private static final double ALMOST_ZERO = 1e-200;

    private double originX;
    private double originY;
    private double directionX;
    private double directionY;
    private long error;
    private long errorPerStepX;
    private long errorPerStepY;
    private int cell;
    private boolean lastStepWasAlongX;
    private boolean passedNarrowObstacle;

    /** The faces of bars and see-through doors that the ray has passed through, nearest first. */
    private final int[] panels = new int[MAX_PANELS];

    private int panelCount;

    // Where the ray enters and leaves the box of the last door that was tested and was not fully open.
    double doorEntry;
    double doorExit;

    /**
     * Starts a ray at (x, y), going in the direction (dx, dy). The origin must be {@linkplain WorldState#isInside
     * inside} the map. The direction must be shorter than 2^17, or the error term could overflow.
     */
    public void start(Tiles tiles, double x, double y, double dx, double dy) {
        originX = x;
        originY = y;
        directionX = dx == 0 ? ALMOST_ZERO : dx;
        directionY = dy == 0 ? ALMOST_ZERO : dy;
        int column = (int) x;
        int row = (int) y;
        double gapX = directionX > 0 ? column + 1 - x : x - column;
        double gapY = directionY > 0 ? row + 1 - y : y - row;
        error = (long) Math.floor((gapX * Math.abs(dy) - gapY * Math.abs(dx)) * FIXED_POINT_ONE);
        errorPerStepX = (long) (Math.abs(dy) * FIXED_POINT_ONE);
        errorPerStepY = (long) (-Math.abs(dx) * FIXED_POINT_ONE);
        cell = tiles.index(column, row);
        passedNarrowObstacle = false;
        panelCount = 0;
    }

    /**
     * Follows the ray until it hits a wall or an opaque door, and records the panels that it passes through.
     *
     * @param spriteCells is given each cell on the way that a sprite overlaps
     * @return the {@link Face} that the ray hit
     */
    public int cast(WorldState world, IntConsumer spriteCells) {
        Tiles tiles = world.tiles;
        for (Kind kind = tiles.kind(cell); !kind.stopsRays; kind = skipEmptyFloor(tiles)) {
            if (tiles.hasSprites(cell)) {
                spriteCells.accept(cell);
            }
            if (kind.isSeeThrough) {
                passPanel(kind.isBars ? intersectBars(tiles, cell) : intersectDoor(tiles, world.doors.at(cell)));
            } else if (kind.isDoor()) {
                int face = intersectDoor(tiles, world.doors.at(cell));
                if (face != MISS) {
                    return face;
                }
            }
        }
        return Face.of(cell, lastStepWasAlongX, lastStepWasAlongX ? directionX : directionY);
    }

    /**
     * Follows the ray to the first cell that has a door, open or closed.
     *
     * @return that cell, or {@link #MISS} if a wall or bars come first, or the ray enters it beyond {@code maxDistance}
     */
    public int findDoor(Tiles tiles, double maxDistance) {
        Kind kind = skipEmptyFloor(tiles);
        while (!kind.stopsRays && !kind.isDoor() && !kind.isBars) {
            kind = skipEmptyFloor(tiles);
        }
        double distanceToCell = lastStepWasAlongX
                ? (tiles.x(cell) + (directionX > 0 ? 0 : 1) - originX) / directionX
                : (tiles.y(cell) + (directionY > 0 ? 0 : 1) - originY) / directionY;
        return kind.isDoor() && distanceToCell <= maxDistance ? cell : MISS;
    }

    /** Returns the distance from the origin to a face that this ray hits. */
    public double distanceTo(int face, WorldState world) {
        double plane = Face.plane(face, world);
        return Math.abs(Face.isEastOrWest(face) ? (plane - originX) / directionX : (plane - originY) / directionY);
    }

    /** Returns true if the last cast went past a panel or a door within its cell, where a nearby ray might hit it. */
    public boolean passedNarrowObstacle() {
        return passedNarrowObstacle;
    }

    /** Returns how many panels the last cast recorded. */
    public int panelCount() {
        return panelCount;
    }

    /** Returns the {@link Face} of a recorded panel. Number 0 is the nearest. */
    public int panel(int number) {
        return panels[number];
    }

    private void passPanel(int face) {
        passedNarrowObstacle |= face == MISS;
        if (face != MISS && panelCount < MAX_PANELS) {
            panels[panelCount++] = face;
        }
    }

    /** Returns the face at which the ray crosses the bars in a cell, or {@link #MISS}. */
    int intersectBars(Tiles tiles, int bars) {
        double toCenterX = tiles.x(bars) + 0.5 - originX;
        double toCenterY = tiles.y(bars) + 0.5 - originY;
        boolean runEast = tiles.barsRunEast(bars);
        double distance = runEast ? toCenterY / directionY : toCenterX / directionX;
        double fromCenter = runEast ? distance * directionX - toCenterX : distance * directionY - toCenterY;
        return distance > 0 && Math.abs(fromCenter) <= 0.5
                ? Face.of(bars, !runEast, runEast ? directionY : directionX)
                : MISS;
    }

    private static void ignore(int spriteCell) {}

    /**
     * Steps to the next cell that is not empty floor, and returns its kind. This is the hot loop. It would mispredict a
     * branch between x and y, so each step is a step along y, plus a correction that is masked out unless x is nearer.
     */
    private Kind skipEmptyFloor(Tiles tiles) {
        byte[] bytes = tiles.bytes();
        int stepX = directionX > 0 ? 1 : -1;
        int stepY = directionY > 0 ? tiles.width() : -tiles.width();
        long errorPerY = errorPerStepY;
        long errorCorrection = errorPerStepX - errorPerY;
        long currentError = error;
        int currentCell = cell;
        long alongXMask;
        do {
            alongXMask = currentError >> 63; // All ones if the error is negative, and otherwise zero.
            currentError += errorPerY + (errorCorrection & alongXMask);
            currentCell += stepY + ((stepX - stepY) & (int) alongXMask);
        } while (bytes[currentCell] == Tiles.FLOOR);
        error = currentError;
        cell = currentCell;
        lastStepWasAlongX = alongXMask != 0;
        return tiles.kind(currentCell);
    }

    /**
     * Intersects the ray with the box of a door, by the slab method: the ray is in the box once
     * it is within both the box's x range and its y range, and until it leaves either.
     *
     * @return the face that the ray hits, or {@link #MISS}
     */
    int intersectDoor(Tiles tiles, DoorState door) {
        if (door.opening() == 1) {
            return MISS;
        }
        double toMinX = (tiles.x(door.cell()) + door.minX() - originX) / directionX;
        double toMaxX = (tiles.x(door.cell()) + door.maxX() - originX) / directionX;
        double toMinY = (tiles.y(door.cell()) + door.minY() - originY) / directionY;
        double toMaxY = (tiles.y(door.cell()) + door.maxY() - originY) / directionY;
        double enterX = Math.min(toMinX, toMaxX);
        double enterY = Math.min(toMinY, toMaxY);
        doorEntry = Math.max(enterX, enterY);
        doorExit = Math.min(Math.max(toMinX, toMaxX), Math.max(toMinY, toMaxY));
        if (doorEntry >= 0 && doorEntry <= doorExit) {
            return enterX > enterY ? Face.of(door.cell(), true, directionX) : Face.of(door.cell(), false, directionY);
        }
        // Walls hide the ends of a shut door, but bars do not.
        passedNarrowObstacle |= door.opening() > 0 || panelCount > 0;
        return MISS;
    }
}
