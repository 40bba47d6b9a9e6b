package org.cub3d.raycast.paint.pixel;

import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;

import org.cub3d.format.Fog;
import org.jspecify.annotations.Nullable;

/**
 * Linear distance fog. The <em>visibility</em> of a pixel is how much of its own colour it keeps, in 256ths. The rest
 * is the colour of the fog.
 */
public final class FogBlender {
    /** The visibility of a pixel that has no fog on it. */
    public static final int FULLY_VISIBLE = 256;

    private static final long EVERY_OTHER_BYTE = 0x00FF00FF_00FF00FFL;
    private static final long FOUR_HALVES = 0x00800080_00800080L;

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

    /** Returns the visibility at a depth, from 0 to {@link #FULLY_VISIBLE}. */
    public int visibility(double depth) {
        if (!isOn) {
            return FULLY_VISIBLE;
        }
        return FULLY_VISIBLE - (int) Math.min(FULLY_VISIBLE, depth * visibilityLostPerCell + 0.5);
    }

    /**
     * Adds fog to a pixel, which keeps its alpha. Each channel becomes {@code (own * visibility + fog * (256 -
     * visibility)) / 256}.
     */
    public static int blend(int pixel, int fogColor, int visibility) {
        int fogShare = FULLY_VISIBLE - visibility;
        int redAndBlue = (pixel & RED_AND_BLUE) * visibility
                + ((fogColor & RED_AND_BLUE) * fogShare + (ONE_HALF & RED_AND_BLUE));
        int green = (pixel & GREEN) * visibility + ((fogColor & GREEN) * fogShare + (ONE_HALF & GREEN));
        return (pixel & ALPHA) | (((redAndBlue & RED_AND_BLUE << 8) | (green & GREEN << 8)) >>> 8);
    }

    /** Does the same to both halves of a {@link PixelPair}, four channels at a time. */
    public long blendPair(long pair, int visibility) {
        int fogShare = FULLY_VISIBLE - visibility;
        long redAndBlue = (pair & EVERY_OTHER_BYTE) * visibility + (colorPair & EVERY_OTHER_BYTE) * fogShare;
        long alphaAndGreen =
                (pair >>> 8 & EVERY_OTHER_BYTE) * visibility + (colorPair >>> 8 & EVERY_OTHER_BYTE) * fogShare;
        return ((redAndBlue + FOUR_HALVES) >>> 8 & EVERY_OTHER_BYTE)
                | ((alphaAndGreen + FOUR_HALVES) & ~EVERY_OTHER_BYTE);
    }
}
