package org.cub3d.raycast.cast;

import java.util.function.IntConsumer;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Walks a ray from cell to cell (DDA). Distances are in units of the direction's length. One object serves for any
 * number of rays.
 *
 * <p>The next grid line to cross is the one of constant x if {@code gapX / |dx| < gapY / |dy|}. Multiplied out, that is
 * the sign of one number, the <em>balance</em>, which each step changes by a constant. So the walk needs no division,
 * and a zero component is no special case.
 */
public final class Ray {
    public static final int MISS = -1;

    /** For a cast that is not interested in sprites. */
    public static final IntConsumer PAST_SPRITES = Ray::ignore;
    /** The balance is fixed-point, so that its sign can be a mask rather than a branch. */
    private static final double SCALE = 0x1p44;
    /** Keeps a division by a zero component from giving NaN. */
    private static final double ALMOST_ZERO = 1e-200;

    private double originX;
    private double originY;
    private double directionX;
    private double directionY;
    private long balance;
    private long balancePerColumn;
    private long balancePerRow;
    private int cell;
    private boolean enteredAlongX;
    private boolean passedMovingDoor;

    /**
     * Places the ray. The origin must be {@linkplain WorldState#isInside inside}, and the direction under 2^17 long.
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
        balance = (long) Math.floor((gapX * Math.abs(dy) - gapY * Math.abs(dx)) * SCALE);
        balancePerColumn = (long) (Math.abs(dy) * SCALE);
        balancePerRow = (long) (-Math.abs(dx) * SCALE);
        cell = tiles.index(column, row);
        passedMovingDoor = false;
    }

    /** Follows the ray to the {@link Face} that stops it, and reports the cells on the way that sprites reach into. */
    public int cast(WorldState world, IntConsumer spriteCells) {
        Tiles tiles = world.tiles;
        for (Kind kind = tiles.kind(cell); !kind.stopsRays; kind = skipFloor(tiles)) {
            if (tiles.hasSprites(cell)) {
                spriteCells.accept(cell);
            }
            if (kind.isDoor()) {
                int face = meetDoor(tiles, world.doors.at(cell));
                if (face != MISS) {
                    return face;
                }
            }
        }
        return Face.of(cell, enteredAlongX, enteredAlongX ? directionX : directionY);
    }

    /** The first door, open or shut, in a cell that the ray enters within a distance; or {@link #MISS}. */
    public int findDoor(Tiles tiles, double reach) {
        Kind kind = skipFloor(tiles);
        while (!kind.stopsRays && !kind.isDoor()) {
            kind = skipFloor(tiles);
        }
        double entry = enteredAlongX
                ? (tiles.x(cell) + (directionX > 0 ? 0 : 1) - originX) / directionX
                : (tiles.y(cell) + (directionY > 0 ? 0 : 1) - originY) / directionY;
        return kind.isDoor() && entry <= reach ? cell : MISS;
    }

    /** The distance to a face that this ray meets. */
    public double distanceTo(int face, WorldState world) {
        double plane = Face.plane(face, world);
        return Math.abs(Face.isMetAlongX(face) ? (plane - originX) / directionX : (plane - originY) / directionY);
    }

    private static void ignore(int spriteCell) {}

    /** Whether the last cast went through the gap of a partly open door. */
    public boolean passedMovingDoor() {
        return passedMovingDoor;
    }

    /** The hot loop: always cross the nearer grid line, until a cell is not plain floor. */
    private Kind skipFloor(Tiles tiles) {
        byte[] cells = tiles.cells;
        int stepX = directionX > 0 ? 1 : -1;
        int stepY = directionY > 0 ? tiles.width : -tiles.width;
        long perRow = balancePerRow;
        long perColumnInstead = balancePerColumn - perRow;
        long lean = balance;
        int at = cell;
        long alongX;
        do {
            alongX = lean >> 63;
            lean += perRow + (perColumnInstead & alongX);
            at += stepY + ((stepX - stepY) & (int) alongX);
        } while (cells[at] == Tiles.FLOOR);
        balance = lean;
        cell = at;
        enteredAlongX = alongX != 0;
        return tiles.kind(at);
    }

    /** The slab test: the ray is in the door's box from when it has entered both ranges until it leaves either. */
    private int meetDoor(Tiles tiles, DoorState door) {
        if (door.opening() == 1) {
            return MISS;
        }
        double minX = (tiles.x(cell) + door.min(true) - originX) / directionX;
        double maxX = (tiles.x(cell) + door.max(true) - originX) / directionX;
        double minY = (tiles.y(cell) + door.min(false) - originY) / directionY;
        double maxY = (tiles.y(cell) + door.max(false) - originY) / directionY;
        double enterX = Math.min(minX, maxX);
        double enterY = Math.min(minY, maxY);
        double enter = Math.max(enterX, enterY);
        if (enter >= 0 && enter <= Math.min(Math.max(minX, maxX), Math.max(minY, maxY))) {
            return enterX > enterY ? Face.of(cell, true, directionX) : Face.of(cell, false, directionY);
        }
        passedMovingDoor |= door.opening() > 0;
        return MISS;
    }
}
