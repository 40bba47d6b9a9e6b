package org.cub3d.raycast.paint.pixel;

/** Bit masks for the channels of a pixel, which is {@code 0xAARRGGBB}. */
public final class Channels {
    /** All the bits of the alpha channel, which is also the alpha of an opaque pixel. */
    public static final int ALPHA = 0xFF000000;

    public static final int RED = 0x00FF0000;
    public static final int GREEN = 0x0000FF00;
    public static final int BLUE = 0x000000FF;

    /** Red and blue have a spare byte between them, so one multiplication can handle both. */
    public static final int RED_AND_BLUE = RED | BLUE;

    /** Half of 256 in every colour channel. Adding it makes a division by 256 round to the nearest whole number. */
    public static final int ONE_HALF = 0x00808080;

    private Channels() {}
}
