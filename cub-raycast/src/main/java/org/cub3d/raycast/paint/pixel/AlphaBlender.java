package org.cub3d.raycast.paint.pixel;

import static org.cub3d.raycast.paint.pixel.Channels.ALPHA;
import static org.cub3d.raycast.paint.pixel.Channels.GREEN;
import static org.cub3d.raycast.paint.pixel.Channels.ONE_HALF;
import static org.cub3d.raycast.paint.pixel.Channels.RED_AND_BLUE;

/** Draws a translucent pixel over an opaque one. */
public final class AlphaBlender {
    private AlphaBlender() {}

    /**
     * Each channel becomes {@code (front * alpha + back * (255 - alpha)) / 255}, rounded to the nearest whole number.
     * Adding a 256th of a number to itself, and then dividing by 256, is an exact way to divide it by 255.
     */
    public static int blend(int front, int back) {
        int alpha = front >>> 24;
        int rest = 0xFF - alpha;
        int redAndBlue = (front & RED_AND_BLUE) * alpha + (back & RED_AND_BLUE) * rest + (ONE_HALF & RED_AND_BLUE);
        int green = (front & GREEN) * alpha + (back & GREEN) * rest + (ONE_HALF & GREEN);
        redAndBlue += redAndBlue >>> 8 & RED_AND_BLUE;
        green += green >>> 8 & GREEN;
        return ALPHA | (redAndBlue >>> 8 & RED_AND_BLUE) | (green >>> 8 & GREEN);
    }
}
