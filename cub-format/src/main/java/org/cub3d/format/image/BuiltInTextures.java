package org.cub3d.format.image;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import org.cub3d.format.Surface;

/** Plain stand-ins for textures that a map lacks, computed so that the library needs no image files. */
public final class BuiltInTextures {
    public static final int DEFAULT_FLOOR = 0x707070;
    public static final int DEFAULT_CEILING = 0x383838;

    private static final int SIDE = 64;
    private static final int BRICK_WIDTH = 32;
    private static final int BRICK_HEIGHT = 16;
    private static final int PLANK_WIDTH = 16;
    private static final int ORB_RADIUS = 12;
    private static final Map<Surface, Pixels> DRAWN = new ConcurrentHashMap<>();

    private BuiltInTextures() {}

    public static Pixels of(Surface surface) {
        return DRAWN.computeIfAbsent(surface, BuiltInTextures::draw);
    }

    /** How a file names one. */
    public static String pathOf(Surface surface) {
        return "built-in/" + surface.name().toLowerCase(Locale.ROOT) + ".xpm";
    }

    public static Optional<Surface> named(String path) {
        return Arrays.stream(Surface.values())
                .filter(surface -> pathOf(surface).equals(path))
                .findFirst();
    }

    static Pixels draw(Surface surface) {
        return switch (surface) {
            case NORTH -> fromTexels((x, y) -> brick(0xA8564A, x, y));
            case SOUTH -> fromTexels((x, y) -> brick(0x5F8F5A, x, y));
            case WEST -> fromTexels((x, y) -> brick(0x4F6C96, x, y));
            case EAST -> fromTexels((x, y) -> brick(0x9A8648, x, y));
            case DOOR -> fromTexels(BuiltInTextures::planks);
            case SPRITE -> fromTexels(BuiltInTextures::orb);
            case FLOOR -> Pixels.ofColor(DEFAULT_FLOOR);
            case CEILING -> Pixels.ofColor(DEFAULT_CEILING);
        };
    }

    private static Pixels fromTexels(IntBinaryOperator texelAt) {
        Pixels pixels = new Pixels(SIDE, SIDE);
        for (int i = 0; i < pixels.argb.length; i++) {
            pixels.argb[i] = texelAt.applyAsInt(i % SIDE, i / SIDE);
        }
        return pixels;
    }

    private static int brick(int rgb, int x, int y) {
        int course = y / BRICK_HEIGHT;
        int along = (x + course * BRICK_WIDTH / 2) % SIDE;
        boolean mortar = y % BRICK_HEIGHT == 0 || along % BRICK_WIDTH == 0;
        return shade(rgb, mortar ? 45 : 100 - y % BRICK_HEIGHT - (course + along / BRICK_WIDTH) % 3 * 6);
    }

    private static int planks(int x, int y) {
        boolean ironBand = y / 4 % 8 == 3;
        return ironBand ? shade(0x50545C, 100) : shade(0x96683C, x % PLANK_WIDTH == 0 ? 45 : 100 - x % PLANK_WIDTH);
    }

    private static int orb(int x, int y) {
        int dx = x - SIDE / 2;
        int dy = y - (SIDE - 1 - ORB_RADIUS);
        boolean inside = dx * dx + dy * dy < ORB_RADIUS * ORB_RADIUS;
        return inside ? shade(0xFFD060, 70 - dx - dy) : 0;
    }

    private static int shade(int rgb, int percent) {
        int argb = 0xFF;
        for (int shift = 16; shift >= 0; shift -= 8) {
            argb = argb << 8 | (rgb >> shift & 0xFF) * percent / 100;
        }
        return argb;
    }
}
