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

    // Half of 256 in each channel, which makes the division by 256 round to the nearest.
    private static final int RED_AND_BLUE_ROUNDING = 0x00800080;
    private static final int GREEN_ROUNDING = 0x00008000;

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
     * The fog formula: each channel becomes {@code (own * visibility + fog * (256 - visibility)) / 256}, rounded. The
     * pixel keeps its alpha. Red and blue are a byte apart, so one multiplication handles both.
     */
    public static int blend(int pixel, int fogColor, int visibility) {
        int fogShare = FULLY_VISIBLE - visibility;
        int fogRedAndBlue = (fogColor & RED_AND_BLUE) * fogShare + RED_AND_BLUE_ROUNDING;
        int fogGreen = (fogColor & GREEN) * fogShare + GREEN_ROUNDING;
        int redAndBlue = ((pixel & RED_AND_BLUE) * visibility + fogRedAndBlue) & (RED_AND_BLUE << 8);
        int green = ((pixel & GREEN) * visibility + fogGreen) & (GREEN << 8);
        return (pixel & ALPHA) | ((redAndBlue | green) >>> 8);
    }
}
