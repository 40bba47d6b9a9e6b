package org.cub3d.raycast;

/** Argument checks that the public classes share. Each returns its value, or throws if the value is not valid. */
final class Arguments {
    private Arguments() {}

    static double finite(double value, String name) {
        if (!Double.isFinite(value)) {
            throw new IllegalArgumentException(name + " must be a finite number, not " + value);
        }
        return value;
    }

    /** Both limits are inclusive. NaN fails the check. */
    static double between(double min, double max, double value, String name) {
        if (!(value >= min && value <= max)) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    static int between(int min, int max, int value, String name) {
        if (value < min || value > max) {
            throw new IllegalArgumentException(name + " must be from " + min + " to " + max + ", not " + value);
        }
        return value;
    }

    /** Checks that a character could stand for a key in a legend. */
    static char key(char symbol) {
        if (symbol <= ' ' || symbol > '~') {
            throw new IllegalArgumentException("a key must be a visible ASCII character, not " + quote(symbol));
        }
        return symbol;
    }

    /** Quotes a character for a message, escaping it if it is not printable. */
    static String quote(char symbol) {
        return symbol >= ' ' && symbol <= '~' ? "'" + symbol + "'" : "U+%04X".formatted((int) symbol);
    }

    /** Returns the exception for a point that is not in open space. */
    static IllegalArgumentException blockedPoint(double x, double y) {
        return new IllegalArgumentException("(" + x + ", " + y + ") is in a wall, in a door or outside the map");
    }
}
