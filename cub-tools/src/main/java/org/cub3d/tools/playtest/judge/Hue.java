package org.cub3d.tools.playtest.judge;

import java.util.Locale;
import org.cub3d.raycast.Frame;

/**
 * A colour's hue, to the nearest 30 degrees. Shading and grey fog change a colour's brightness, but not its hue.
 *
 * <p>The walls of the test rooms have hues at multiples of 60 degrees, and the floor and the ceiling have hues
 * between those. Swapping a colour's channels keeps it in the same group, so ground is never mistaken for wall.
 */
public enum Hue {
    RED,
    ORANGE,
    YELLOW,
    LIME,
    GREEN,
    MINT,
    CYAN,
    AZURE,
    BLUE,
    VIOLET,
    MAGENTA,
    ROSE,
    /** White, grey or black. */
    NEUTRAL;

    private static final Hue[] ALL = values();
    private static final int HUE_COUNT = 12;
    private static final int MIN_CHROMA = 14;
    private static final double MIN_SATURATION = 0.25;

    public static Hue of(int rgb) {
        int red = rgb >> 16 & 0xFF;
        int green = rgb >> 8 & 0xFF;
        int blue = rgb & 0xFF;
        int max = brightness(rgb);
        float chroma = max - Math.min(red, Math.min(green, blue));
        if (chroma < MIN_CHROMA || chroma < MIN_SATURATION * max) {
            return NEUTRAL;
        }
        float sixths = max == red
                ? (green - blue) / chroma
                : max == green ? 2 + (blue - red) / chroma : 4 + (red - green) / chroma;
        return ALL[Math.floorMod(Math.round(2 * sixths), HUE_COUNT)];
    }

    static Hue at(Frame picture, int x, int y) {
        return of(picture.pixels()[y * picture.width() + x]);
    }

    /** Returns a colour's brightest channel. */
    static int brightness(int rgb) {
        return Math.max(rgb >> 16 & 0xFF, Math.max(rgb >> 8 & 0xFF, rgb & 0xFF));
    }

    boolean isWall() {
        return switch (this) {
            case RED, YELLOW, GREEN, CYAN, BLUE, MAGENTA -> true;
            default -> false;
        };
    }

    String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
