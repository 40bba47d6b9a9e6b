package org.cub3d.raycast.paint.pixel;

import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.BLUE;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;

/**
 * Light and fog in one step. A <em>tint</em> is an int that holds a multiplier for each channel, in 256ths: the light
 * in that channel, times the {@linkplain FogVisibility visibility}. Each channel of a pixel becomes {@code (own *
 * multiplier + fog * (256 - visibility)) / 256}. In full light, that is fog alone.
 */
public final class Tint {
    // Where each multiplier is in a tint. Blue is in the lowest bits.
    public static final int RED_SHIFT = 20;
    public static final int GREEN_SHIFT = 10;
    public static final int MULTIPLIER_MASK = 0x3FF;

    /** Multiplying an unsigned int by this copies it to both halves of a long. */
    private static final long BOTH_HALVES = 0x1_00000001L;

    private Tint() {}

    /** Packs three multipliers, each from 0 to 256. */
    public static int of(int red, int green, int blue) {
        return red << RED_SHIFT | green << GREEN_SHIFT | blue;
    }

    /** Returns the tint of something in full light. */
    public static int ofFullLight(int visibility) {
        return of(visibility, visibility, visibility);
    }

    /** Lights and fogs a pixel, which keeps its alpha. */
    public static int apply(int pixel, int tint, int fogColor, int visibility) {
        int redAndBlue = (pixel & RED) * (tint >>> RED_SHIFT) + (pixel & BLUE) * (tint & MULTIPLIER_MASK);
        return mix(pixel, redAndBlue, (pixel & GREEN) * (tint >>> GREEN_SHIFT & MULTIPLIER_MASK), fogColor, visibility);
    }

    /** Does the same in full light, where red and blue can share a multiplication. */
    public static int fog(int pixel, int fogColor, int visibility) {
        return mix(pixel, (pixel & RED_AND_BLUE) * visibility, (pixel & GREEN) * visibility, fogColor, visibility);
    }

    /** Adds the fog's share to channels that have been multiplied, and divides by 256. */
    private static int mix(int pixel, int redAndBlue, int green, int fogColor, int visibility) {
        return (pixel & ALPHA)
                | ((((redAndBlue + fogInRedAndBlue(fogColor, visibility)) & RED_AND_BLUE << 8)
                                | ((green + fogInGreen(fogColor, visibility)) & GREEN << 8))
                        >>> 8);
    }

    // These three are the same for both halves of a PixelPair, which is opaque.

    public static long applyToPair(long pair, int tint, long fogPair, int visibility) {
        long redAndBlue = (pair & RED * BOTH_HALVES) * (tint >>> RED_SHIFT)
                + (pair & BLUE * BOTH_HALVES) * (tint & MULTIPLIER_MASK);
        return mixPair(
                redAndBlue,
                (pair & GREEN * BOTH_HALVES) * (tint >>> GREEN_SHIFT & MULTIPLIER_MASK),
                fogPair,
                visibility);
    }

    public static long fogPair(long pair, long fogPair, int visibility) {
        return mixPair(
                (pair & RED_AND_BLUE * BOTH_HALVES) * visibility,
                (pair & GREEN * BOTH_HALVES) * visibility,
                fogPair,
                visibility);
    }

    private static long mixPair(long redAndBlue, long green, long fogPair, int visibility) {
        int share = FogVisibility.FULLY_VISIBLE - visibility;
        long allRedAndBlue =
                redAndBlue + (fogPair & RED_AND_BLUE * BOTH_HALVES) * share + (ONE_HALF & RED_AND_BLUE) * BOTH_HALVES;
        long allGreen = green + (fogPair & GREEN * BOTH_HALVES) * share + (ONE_HALF & GREEN) * BOTH_HALVES;
        return 0xFF000000_FF000000L
                | (allRedAndBlue >>> 8 & RED_AND_BLUE * BOTH_HALVES)
                | (allGreen >>> 8 & GREEN * BOTH_HALVES);
    }

    /** Returns the fog's share of red and of blue, before the division by 256. It includes the half for rounding. */
    public static int fogInRedAndBlue(int fogColor, int visibility) {
        return (fogColor & RED_AND_BLUE) * (FogVisibility.FULLY_VISIBLE - visibility) + (ONE_HALF & RED_AND_BLUE);
    }

    /** Returns the same for green. */
    public static int fogInGreen(int fogColor, int visibility) {
        return (fogColor & GREEN) * (FogVisibility.FULLY_VISIBLE - visibility) + (ONE_HALF & GREEN);
    }
}
