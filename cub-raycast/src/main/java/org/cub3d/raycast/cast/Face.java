package org.cub3d.raycast.cast;

import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.raycast.world.DoorShape;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Functions on a <em>face</em>: one vertical side of a wall, a door or bars. A face is packed into an int, so that it
 * needs no allocation and two can be compared with {@code ==}. The low two bits are its orientation, and the rest is
 * the index of its cell.
 */
public final class Face {
    /** The orientations 0 to 3 are the faces that one sees when looking north, south, west and east. */
    public static final int ORIENTATIONS = 4;

    private static final int ORIENTATION_BITS = 2;

    /** Set when looking south or east, which is the way that y or x increases. */
    private static final int POSITIVE_BIT = 1;

    /** Set when looking west or east. */
    private static final int EAST_WEST_BIT = 2;

    // Indexed by orientation. Looking north, one sees the south side of a cell, and it has the NO texture.
    private static final Direction[] SIDES = {Direction.SOUTH, Direction.NORTH, Direction.EAST, Direction.WEST};
    private static final Surface[] WALL_SURFACES = {Surface.NORTH, Surface.SOUTH, Surface.WEST, Surface.EAST};

    private Face() {}

    /** Returns the face of a cell that a ray hits by moving along one axis, at a speed of the given sign. */
    static int of(int cell, boolean alongX, double speed) {
        return (cell << ORIENTATION_BITS) | (alongX ? EAST_WEST_BIT : 0) | (speed > 0 ? POSITIVE_BIT : 0);
    }

    /** Returns one of a cell's faces, where only the cell matters. */
    public static int ofCell(int cell) {
        return cell << ORIENTATION_BITS;
    }

    public static int cell(int face) {
        return face >> ORIENTATION_BITS;
    }

    public static int orientation(int face) {
        return face & (EAST_WEST_BIT | POSITIVE_BIT);
    }

    /** Returns the side of its cell that a face is on. */
    public static Direction side(int face) {
        return SIDES[orientation(face)];
    }

    /** Returns true for an east or a west side, on which x is constant. It takes a face or an orientation. */
    public static boolean isEastOrWest(int face) {
        return (face & EAST_WEST_BIT) != 0;
    }

    public static boolean isSeenLookingSouthOrEast(int face) {
        return (face & POSITIVE_BIT) != 0;
    }

    /** Returns which of the scene's textures a face has, unless the legend gives it another. */
    public static Surface surface(int face, WorldState world) {
        return world.tiles.kind(cell(face)).isDoor() ? Surface.DOOR : wallSurface(orientation(face));
    }

    public static Surface wallSurface(int orientation) {
        return WALL_SURFACES[orientation];
    }

    /**
     * Returns the kind whose texture a face shows. That is the kind of its own cell, unless the face is one side of a
     * doorway whose door is a panel with a {@linkplain Kind#jamb jamb}.
     */
    public static Kind visibleKind(int face, WorldState world) {
        Tiles tiles = world.tiles;
        Kind own = tiles.kind(cell(face));
        if (!tiles.kinds.hasJambs() || own.isDoor()) {
            return own;
        }
        int cellInFront = cellInFront(face, tiles);
        char jamb = tiles.kind(cellInFront).jamb;
        if (jamb == Kind.NONE) {
            return own;
        }
        DoorShape shape = world.doors.at(cellInFront).shape();
        boolean isSideOfDoorway = shape.isPanel() && shape.slidesEast() == isEastOrWest(face);
        return isSideOfDoorway ? tiles.kinds.of(jamb) : own;
    }

    /** Returns the neighbour of a face's cell from which the face is seen. */
    public static int cellInFront(int face, Tiles tiles) {
        int step = isEastOrWest(face) ? 1 : tiles.width();
        return cell(face) + (isSeenLookingSouthOrEast(face) ? -step : step);
    }

    /** Returns the coordinate that all points of a face share: x for an east or a west side, and otherwise y. */
    public static double plane(int face, WorldState world) {
        int cell = cell(face);
        int cellStart = isEastOrWest(face) ? world.tiles.x(cell) : world.tiles.y(cell);
        Kind kind = world.tiles.kind(cell);
        if (kind.isDoor()) {
            return cellStart + planeWithinCell(face, world.doors.at(cell));
        }
        if (kind.isBars) {
            return cellStart + 0.5;
        }
        return cellStart + (isSeenLookingSouthOrEast(face) ? 0 : 1);
    }

    private static double planeWithinCell(int face, DoorState door) {
        if (isEastOrWest(face)) {
            return isSeenLookingSouthOrEast(face) ? door.minX() : door.maxX();
        }
        return isSeenLookingSouthOrEast(face) ? door.minY() : door.maxY();
    }

    /**
     * Returns where the left edge of a face's texture is, as the coordinate that varies along the face. A door's
     * texture slides with the door.
     */
    public static double leftEdge(int face, WorldState world) {
        int cell = cell(face);
        double start = leftEdgeOfCell(face, world.tiles);
        if (world.tiles.kind(cell).isDoor()) {
            DoorState door = world.doors.at(cell);
            start += isEastOrWest(face) ? door.minY() : door.minX();
        }
        return start;
    }

    /** Does the same for the side of the cell itself, whatever stands in it. */
    public static int leftEdgeOfCell(int face, Tiles tiles) {
        return (isEastOrWest(face) ? tiles.y(cell(face)) : tiles.x(cell(face))) + (rightwardSign(face) > 0 ? 0 : 1);
    }

    /**
     * Returns 1 if the coordinate that varies along a face increases toward the viewer's right, and otherwise -1.
     * Without this sign, textures would be mirrored on two sides of every wall.
     */
    public static int rightwardSign(int face) {
        return isEastOrWest(face) == isSeenLookingSouthOrEast(face) ? 1 : -1;
    }
}
