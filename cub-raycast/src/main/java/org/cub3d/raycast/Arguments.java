package org.cub3d.raycast;

import org.cub3d.format.Report;

/** Checks that the public classes share. */
final class Arguments {
    private Arguments() {}

    static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
        return value;
    }

    static double between(double least, double most, double value, String name) {
        if (!(value >= least && value <= most)) {
            throw new IllegalArgumentException(name + " must be from " + least + " to " + most + ", not " + value);
        }
        return value;
    }

    /** A character that a legend could give a key. */
    static char key(char symbol) {
        if (symbol <= ' ' || symbol > '~') {
            throw new IllegalArgumentException("a key must be a visible ASCII character, not " + describe(symbol));
        }
        return symbol;
    }

    static String describe(char symbol) {
        return "'" + Report.escape(String.valueOf(symbol)) + "'";
    }

    static IllegalArgumentException notInTheOpen(double x, double y) {
        return new IllegalArgumentException("(" + x + ", " + y + ") is in a wall, in a door or outside the map");
    }
}
