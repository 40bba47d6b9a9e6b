package org.cub3d.format;

/** A point of the compass. North is toward the top of the file. */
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

    /** {@return the change in x of one step this way} */
    public int dx() {
        return dx;
    }

    /** {@return the change in y of one step this way} */
    public int dy() {
        return dy;
    }

    /** {@return compass degrees: 0 for north, 90 for east} */
    public double heading() {
        return switch (this) {
            case NORTH -> 0;
            case EAST -> 90;
            case SOUTH -> 180;
            case WEST -> 270;
        };
    }
}
