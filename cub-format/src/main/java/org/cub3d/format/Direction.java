package org.cub3d.format;

/**
 * One of the four compass directions. North is toward the top of the file.
 *
 * @since 0.1.0
 */
public enum Direction {
    /** Toward smaller y. */
    NORTH(0, -1),
    /** Toward greater x. */
    EAST(1, 0),
    /** Toward greater y. */
    SOUTH(0, 1),
    /** Toward smaller x. */
    WEST(-1, 0);

    private final int dx;
    private final int dy;

    Direction(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    /** {@return the change in x for one step in this direction: -1, 0 or 1} */
    public int dx() {
        return dx;
    }

    /** {@return the change in y for one step in this direction: -1, 0 or 1} */
    public int dy() {
        return dy;
    }

    /** {@return the angle in degrees, clockwise from north: 0 for north, 90 for east, and so on} */
    public double heading() {
        return switch (this) {
            case NORTH -> 0;
            case EAST -> 90;
            case SOUTH -> 180;
            case WEST -> 270;
        };
    }
}
