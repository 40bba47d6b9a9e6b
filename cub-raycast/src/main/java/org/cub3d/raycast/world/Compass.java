package org.cub3d.raycast.world;

/**
 * Headings in degrees. The sine is our own because {@code Math.sin} may differ between platforms, which would break
 * replays, and {@code StrictMath.sin} may allocate. It is also exact at the four points of the compass.
 */
public final class Compass {
    /** Enough of the series for a double's precision within 45 degrees of zero. */
    private static final int HIGHEST_POWER = 18;

    private Compass() {}

    /** The same heading, in [0, 360). */
    public static double normalize(double degrees) {
        double turned = degrees - 360 * Math.floor(degrees / 360);
        return turned >= 0 && turned < 360 ? turned : 0;
    }

    /** The x part of a unit step along a heading. */
    public static double east(double degrees) {
        return sine(normalize(degrees), 0);
    }

    /** The y part of a unit step along a heading. */
    public static double south(double degrees) {
        return sine(normalize(degrees), -1);
    }

    private static double sine(double degrees, int extraQuarters) {
        int quarters = (int) (degrees / 90 + 0.5);
        double radians = Math.toRadians(degrees - 90.0 * quarters);
        int quadrant = (quarters + extraQuarters) & 3;
        double value =
                quadrant % 2 == 0 ? radians * series(radians, HIGHEST_POWER + 1) : series(radians, HIGHEST_POWER);
        return quadrant < 2 ? value : -value;
    }

    /** Horner's form of Taylor's series: cos x for an even last power, and sin x / x for an odd one. */
    private static double series(double x, int lastPower) {
        double sum = 1;
        for (int power = lastPower; power > 1; power -= 2) {
            sum = 1 - sum * (x * x / (power * (power - 1)));
        }
        return sum;
    }

    /** The heading of a step, in [0, 360); 0 for no step. Newton's method on our own sine, for the same two reasons. */
    public static double headingOf(double east, double south) {
        double largest = Math.max(Math.abs(east), Math.abs(south));
        if (largest == 0) {
            return 0;
        }
        double heading = Math.abs(east) > Math.abs(south) ? (east > 0 ? 90 : 270) : south > 0 ? 180 : 0;
        for (int round = 0; round < 4; round++) {
            double ahead = east / largest * east(heading) + south / largest * south(heading);
            double right = south / largest * east(heading) - east / largest * south(heading);
            heading += Math.toDegrees(right / ahead);
        }
        return normalize(heading);
    }
}
