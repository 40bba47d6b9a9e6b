package org.cub3d.raycast.grid;

import org.cub3d.format.Direction;
import org.cub3d.format.Surface;

/** One upright side of a wall or a door, packed into an int: its cell, and the way one looks to see it. */
public final class Face {
    private static final Direction[] SIDES = {Direction.SOUTH, Direction.NORTH, Direction.EAST, Direction.WEST};
    private static final int FORWARD_BIT = 1;
    private static final int ALONG_X_BIT = 2;

    private Face() {}

    /** The face met by moving along an axis, in the direction of the given sign. */
    static int of(int cell, boolean alongX, double direction) {
        return cell << 2 | (alongX ? ALONG_X_BIT : 0) | (direction > 0 ? FORWARD_BIT : 0);
    }

    public static int cell(int face) {
        return face >> 2;
    }

    /** The side of its cell that it is on. */
    public static Direction side(int face) {
        return SIDES[face & (ALONG_X_BIT | FORWARD_BIT)];
    }

    /** Whether it is seen by looking east or west, and so lies in a plane of constant x. */
    public static boolean isMetAlongX(int face) {
        return (face & ALONG_X_BIT) != 0;
    }

    public static Surface surface(int face, Tiles tiles) {
        if (Tiles.isDoor(tiles.cells[cell(face)])) {
            return Surface.DOOR;
        }
        if (isMetAlongX(face)) {
            return isForward(face) ? Surface.EAST : Surface.WEST;
        }
        return isForward(face) ? Surface.SOUTH : Surface.NORTH;
    }

    /** The x, or the y, that all its points share. */
    public static double plane(int face, Tiles tiles) {
        int cell = cell(face);
        boolean alongX = isMetAlongX(face);
        int corner = alongX ? tiles.x(cell) : tiles.y(cell);
        if (Tiles.isDoor(tiles.cells[cell])) {
            return corner + (isForward(face) ? tiles.doors.min(cell, alongX) : tiles.doors.max(cell, alongX));
        }
        return corner + (isForward(face) ? 0 : 1);
    }

    /** The other coordinate, at the left edge of the texture. A door's texture slides with it. */
    public static double leftEdge(int face, Tiles tiles) {
        int cell = cell(face);
        boolean alongX = isMetAlongX(face);
        double slide = Tiles.isDoor(tiles.cells[cell]) ? tiles.doors.min(cell, !alongX) : 0;
        return (alongX ? tiles.y(cell) : tiles.x(cell)) + slide + (rightward(face) > 0 ? 0 : 1);
    }

    /** 1 if that coordinate grows toward the viewer's right, else -1. This is what keeps textures unmirrored. */
    public static int rightward(int face) {
        return isMetAlongX(face) == isForward(face) ? 1 : -1;
    }

    private static boolean isForward(int face) {
        return (face & FORWARD_BIT) != 0;
    }
}
