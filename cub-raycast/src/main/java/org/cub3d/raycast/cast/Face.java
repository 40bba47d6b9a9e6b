package org.cub3d.raycast.cast;

import org.cub3d.format.Direction;
import org.cub3d.format.DoorShape;
import org.cub3d.format.Surface;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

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
        return SIDES[way(face)];
    }

    /** From 0 to 3, for looking north, south, west and east. */
    public static int way(int face) {
        return face & (ALONG_X_BIT | FORWARD_BIT);
    }

    /** Whether it is seen by looking east or west, and so lies in a plane of constant x. */
    public static boolean isMetAlongX(int face) {
        return (face & ALONG_X_BIT) != 0;
    }

    public static Surface surface(int face, WorldState world) {
        return world.tiles.kind(cell(face)).isDoor() ? Surface.DOOR : wallSurface(way(face));
    }

    public static Surface wallSurface(int way) {
        if (isMetAlongX(way)) {
            return isForward(way) ? Surface.EAST : Surface.WEST;
        }
        return isForward(way) ? Surface.SOUTH : Surface.NORTH;
    }

    /** The kind whose look it has: its own, or the jamb of the panel that it is beside. */
    public static Kind look(int face, WorldState world) {
        Tiles tiles = world.tiles;
        Kind own = tiles.kind(cell(face));
        if (!tiles.kinds.hasJambs() || own.isDoor()) {
            return own;
        }
        int before = cell(face) - (isMetAlongX(face) ? 1 : tiles.width) * (isForward(face) ? 1 : -1);
        char jamb = tiles.kind(before).jamb;
        DoorShape shape = jamb == Kind.NONE ? null : world.doors.at(before).shape;
        return shape != null && shape.isPanel() && shape.slidesEast() == isMetAlongX(face) ? tiles.kinds.of(jamb) : own;
    }

    /** The x, or the y, that all its points share. */
    public static double plane(int face, WorldState world) {
        int cell = cell(face);
        boolean alongX = isMetAlongX(face);
        int corner = alongX ? world.tiles.x(cell) : world.tiles.y(cell);
        if (world.tiles.kind(cell).isDoor()) {
            return corner
                    + (isForward(face)
                            ? world.doors.at(cell).min(alongX)
                            : world.doors.at(cell).max(alongX));
        }
        return corner + (isForward(face) ? 0 : 1);
    }

    /** The other coordinate, at the left edge of the texture. A door's texture slides with it. */
    public static double leftEdge(int face, WorldState world) {
        int cell = cell(face);
        boolean alongX = isMetAlongX(face);
        double slide = world.tiles.kind(cell).isDoor() ? world.doors.at(cell).min(!alongX) : 0;
        return (alongX ? world.tiles.y(cell) : world.tiles.x(cell)) + slide + (rightward(face) > 0 ? 0 : 1);
    }

    /** 1 if that coordinate grows toward the viewer's right, else -1. This is what keeps textures unmirrored. */
    public static int rightward(int face) {
        return isMetAlongX(face) == isForward(face) ? 1 : -1;
    }

    private static boolean isForward(int face) {
        return (face & FORWARD_BIT) != 0;
    }
}
