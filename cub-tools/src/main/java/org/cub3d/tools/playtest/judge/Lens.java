package org.cub3d.tools.playtest.judge;

/**
 * How a program projects the world onto its window.
 *
 * @param fieldOfView the horizontal field of view, in degrees
 * @param wallHeight the height in pixels of a wall that is one cell ahead
 * @param hasEvenAngles true if the rays are equal angles apart, and false if they cross a flat wall at equal distances
 * @param bulge 0 for a correct picture, 1 for the fisheye effect, and -1 for a picture that is corrected for it twice
 * @param isMirrored true if left and right are exchanged
 */
public record Lens(double fieldOfView, double wallHeight, boolean hasEvenAngles, int bulge, boolean isMirrored) {
    /** Returns the angle, in radians, of the ray at a position from -1 at the left edge to 1 at the right. */
    double rayAngle(double position) {
        double edge = Math.toRadians(fieldOfView / 2);
        return hasEvenAngles ? position * edge : Math.atan(position * Math.tan(edge));
    }

    Lens with(double newFieldOfView, double newWallHeight) {
        return new Lens(newFieldOfView, newWallHeight, hasEvenAngles, bulge, isMirrored);
    }
}
