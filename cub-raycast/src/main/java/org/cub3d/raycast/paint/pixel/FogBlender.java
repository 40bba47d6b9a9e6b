package org.cub3d.raycast.paint.pixel;

import org.cub3d.format.Fog;
import org.jspecify.annotations.Nullable;

/**
 * Linear distance fog. The <em>visibility</em> of a pixel is how much of its own colour it keeps, in 256ths. The rest
 * is the colour of the fog.
 */
public final class FogBlender {
    /** The visibility of a pixel that has no fog on it. */
    public static final int FULLY_VISIBLE = 256;

    private static final int ALPHA = 0xFF000000;
    private static final int RED_AND_BLUE = 0x00FF00FF;
    private static final int GREEN = 0x0000FF00;

    /** Half of 256 in every channel. Adding it makes the division by 256 round to the nearest whole number. */
    private static final int ONE_HALF = 0x00808080;

    private boolean isOn;
    private int color;
    private double visibilityLostPerCell;

    /** Sets the fog, or turns it off if given null. */
    public void use(@Nullable Fog fog) {
        isOn = fog != null;
        if (fog != null) {
            color = fog.color();
            visibilityLostPerCell = FULLY_VISIBLE / fog.distance();
        }
    }

    public boolean isOn() {
        return isOn;
    }

    public int color() {
        return color;
    }

    /** Returns the visibility at a depth, from 0 to {@link #FULLY_VISIBLE}. */
    public int visibility(double depth) {
        if (!isOn) {
            return FULLY_VISIBLE;
        }
        return FULLY_VISIBLE - (int) Math.min(FULLY_VISIBLE, depth * visibilityLostPerCell + 0.5);
    }

    /**
     * Adds fog to a pixel, which keeps its alpha. Red and blue have a spare byte between them, so one multiplication
     * handles both.
     */
    public static int blend(int pixel, int fogColor, int visibility) {
        int redAndBlue = interpolate(pixel, fogColor, visibility, RED_AND_BLUE);
        int green = interpolate(pixel, fogColor, visibility, GREEN);
        return (pixel & ALPHA) | ((redAndBlue | green) >>> 8);
    }

    /**
     * The fog formula, {@code fog + (own - fog) * visibility / 256}, for the channels in a mask. The result is 256 times
     * too large, so each channel ends up one byte to the left.
     */
    private static int interpolate(int pixel, int fogColor, int visibility, int mask) {
        int own = pixel & mask;
        int fog = fogColor & mask;
        int fogPlusOneHalf = (fog << 8) | (ONE_HALF & mask);
        return ((own - fog) * visibility + fogPlusOneHalf) & (mask << 8);
    }
}
