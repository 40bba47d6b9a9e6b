package org.cub3d.raycast.paint.pixel;

import org.cub3d.format.Fog;
import org.jspecify.annotations.Nullable;

/**
 * Linear distance fog. The <em>visibility</em> of a pixel is how much of its own colour it keeps, in 256ths. The rest
 * is the colour of the fog, which {@link Tint} mixes in.
 */
public final class FogVisibility {
    /** The visibility of a pixel that has no fog on it. */
    public static final int FULLY_VISIBLE = 256;

    private boolean isOn;
    private int color;
    private long colorPair;

    private double visibilityLostPerCell;

    /** Sets the fog, or turns it off if given null. */
    public void use(@Nullable Fog fog) {
        isOn = fog != null;
        if (fog != null) {
            color = fog.color();
            colorPair = PixelPair.of(color, color);

            visibilityLostPerCell = FULLY_VISIBLE / fog.distance();
        }
    }

    public boolean isOn() {
        return isOn;
    }

    public int color() {
        return color;
    }

    public long colorPair() {
        return colorPair;
    }

    /** Returns the visibility at a depth, from 0 to {@link #FULLY_VISIBLE}. */
    public int visibility(double depth) {
        if (!isOn) {
            return FULLY_VISIBLE;
        }
        return FULLY_VISIBLE - (int) Math.min(FULLY_VISIBLE, depth * visibilityLostPerCell + 0.5);
    }
}
