package org.cub3d.raycast;

/** Checks that the public classes share. */
final class Arguments {
    private Arguments() {}

    static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
        return value;
    }

    static IllegalArgumentException notInTheOpen(double x, double y) {
        return new IllegalArgumentException("(" + x + ", " + y + ") is in a wall, in a door or outside the map");
    }
}
