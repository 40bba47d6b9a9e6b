package org.cub3d.raycast.world;

/**
 * Trigonometry for compass headings, in degrees: 0 is north and 90 is east.
 *
 * <p>It computes its own sines. {@code Math.sin} may differ between platforms, which would break replays, and
 * {@code StrictMath.sin} may allocate. These results are also exact for north, east, south and west.
 */
public final class Compass {
    /** The Taylor series up to this power has a double's full precision within 45 degrees of zero. */
    private static final int HIGHEST_POWER = 18;

    /** Enough to refine a guess that is 45 degrees out to a double's full precision. */
    private static final int NEWTON_ITERATIONS = 4;

    private Compass() {}

    /** Returns the same heading, in [0, 360). */
    public static double normalize(double degrees) {
        double wrapped = degrees - 360 * Math.floor(degrees / 360);
        return wrapped >= 0 && wrapped < 360 ? wrapped : 0;
    }

    /** Returns the x component of the unit vector along a heading, which is the heading's sine. */
    public static double east(double degrees) {
        return sine(normalize(degrees), 0);
    }

    /** Returns the y component of the unit vector along a heading, which is minus the heading's cosine. */
    public static double south(double degrees) {
        return sine(normalize(degrees), -1);
    }

    /** Returns the sine of an angle plus some quarter turns, by reducing it to within 45 degrees of zero. */
    private static double sine(double degrees, int extraQuarterTurns) {
        int quarterTurns = (int) (degrees / 90 + 0.5);
        double radians = Math.toRadians(degrees - 90.0 * quarterTurns);
        int quadrant = (quarterTurns + extraQuarterTurns) & 3;
        double value = quadrant % 2 == 0
                ? radians * taylorSeries(radians, HIGHEST_POWER + 1)
                : taylorSeries(radians, HIGHEST_POWER);
        return quadrant < 2 ? value : -value;
    }

    /** Returns cos(x) if the last power is even, and sin(x) / x if it is odd. The sum is in Horner's form. */
    private static double taylorSeries(double x, int lastPower) {
        double sum = 1;
        for (int power = lastPower; power > 1; power -= 2) {
            sum = 1 - sum * (x * x / (power * (power - 1)));
        }
        return sum;
    }

    /**
     * Returns the heading of a vector, in [0, 360), or 0 for the zero vector. In place of {@code Math.atan2}, it starts
     * from the nearest of the four main directions and refines that by Newton's method.
     */
    public static double headingOf(double east, double south) {
        double largest = Math.max(Math.abs(east), Math.abs(south));
        if (largest == 0) {
            return 0;
        }
        double heading = nearestMainDirection(east, south);
        for (int i = 0; i < NEWTON_ITERATIONS; i++) {
            double ahead = east / largest * east(heading) + south / largest * south(heading);
            double right = south / largest * east(heading) - east / largest * south(heading);
            heading += Math.toDegrees(right / ahead);
        }
        return normalize(heading);
    }

    private static double nearestMainDirection(double east, double south) {
        if (Math.abs(east) > Math.abs(south)) {
            return east > 0 ? 90 : 270;
        }
        return south > 0 ? 180 : 0;
    }
}
