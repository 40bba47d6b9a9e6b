package org.cub3d.tools.playtest.judge;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.Direction;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;

/**
 * The colours and the textures of the test rooms. Each side has one saturated colour. Across its middle runs a white
 * <em>stripe</em>, and near its top left corner is a <em>mark</em>: a white square and then a black one.
 */
public final class Paint {
    public static final int FLOOR = 0xFF0080;
    public static final int CEILING = 0x0080FF;

    /** The size of the pattern. */
    static final int SIDE = 64;

    /** Many programs take pure black for transparent. */
    static final int BLACK = 0x101010;

    static final int STRIPE_HEIGHT = 4;

    // The top left corner of the mark, and the side of each of its squares.
    static final int MARK_START = 8;
    static final int MARK_SIDE = 12;

    private Paint() {}

    /** Returns the colour of the texture that has a direction's name. */
    public static int wallColor(Direction side) {
        return switch (side) {
            case NORTH -> 0xFF0000;
            case SOUTH -> 0x00FF00;
            case EAST -> 0x0000FF;
            case WEST -> 0xFFFF00;
        };
    }

    /** Returns the colour of each character of {@link #pattern(int)}. */
    public static Map<Character, Integer> palette(Direction side) {
        return Map.of('o', wallColor(side), 'w', 0xFFFFFF, 'b', BLACK);
    }

    /** Returns the rows of a texture, with one character for each texel. */
    public static List<String> pattern(int size) {
        List<String> rows = pattern();
        return IntStream.range(0, size)
                .mapToObj(y -> IntStream.range(0, size)
                        .mapToObj(x -> String.valueOf(rows.get(y * SIDE / size).charAt(x * SIDE / size)))
                        .collect(Collectors.joining()))
                .toList();
    }

    private static List<String> pattern() {
        String mark = "o".repeat(MARK_START) + "w".repeat(MARK_SIDE) + "b".repeat(MARK_SIDE);
        List<String> rows = new ArrayList<>();
        for (int y = 0; y < SIDE; y++) {
            boolean isStripe = Math.abs(2 * y + 1 - SIDE) < STRIPE_HEIGHT;
            boolean isMark = y >= MARK_START && y < MARK_START + MARK_SIDE;
            String start = isStripe ? "w".repeat(SIDE) : isMark ? mark : "";
            rows.add(start + "o".repeat(SIDE - start.length()));
        }
        return rows;
    }

    static Texture texture(Direction side) {
        Map<Character, Integer> palette = palette(side);
        int[] argb = String.join("", pattern())
                .chars()
                .map(symbol -> 0xFF000000 | requireNonNull(palette.get((char) symbol)))
                .toArray();
        return Texture.of(SIDE, SIDE, argb);
    }

    /** Returns the surface whose texture is seen when looking in a direction. */
    public static Surface surface(Direction side) {
        return Surface.valueOf(side.name());
    }

    /** Returns a colour as a map writes it, such as {@code 255,0,128}. */
    public static String describe(int rgb) {
        return (rgb >> 16 & 0xFF) + "," + (rgb >> 8 & 0xFF) + "," + (rgb & 0xFF);
    }
}
