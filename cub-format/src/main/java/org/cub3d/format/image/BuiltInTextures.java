package org.cub3d.format.image;

import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntBinaryOperator;
import org.cub3d.format.Surface;

/**
 * The simple textures that are used when a map has none of its own: brick walls, a wooden door and a ball. They are
 * computed, so the library needs no image files.
 */
public final class BuiltInTextures {
    public static final int DEFAULT_FLOOR_COLOR = 0x707070;
    public static final int DEFAULT_CEILING_COLOR = 0x383838;

    /** The width and height of a texture. All the sizes here are in texels. */
    private static final int SIZE = 64;

    private static final int BRICK_WIDTH = 32;
    private static final int BRICK_HEIGHT = 16;
    private static final int BRICK_SHADES = 3;
    private static final int PERCENT_PER_BRICK_SHADE = 6;

    private static final int WOOD_COLOR = 0x96683C;
    private static final int PLANK_WIDTH = 16;
    private static final int IRON_COLOR = 0x50545C;
    private static final int IRON_BAND_SPACING = 32;
    private static final int IRON_BAND_TOP = 12;
    private static final int IRON_BAND_HEIGHT = 4;

    private static final int BALL_COLOR = 0xFFD060;
    private static final int BALL_RADIUS = 12;
    private static final int BALL_CENTER_PERCENT = 70;

    /** The brightness of the lines between bricks and between planks. */
    private static final int JOINT_PERCENT = 45;

    private static final Map<Surface, Pixels> CACHE = new ConcurrentHashMap<>();

    private BuiltInTextures() {}

    /** Returns the built-in texture of a surface. It is shared, so do not change it. */
    public static Pixels of(Surface surface) {
        return CACHE.computeIfAbsent(surface, BuiltInTextures::draw);
    }

    /** Returns the path by which a map refers to a built-in texture, such as {@code built-in/north.xpm}. */
    public static String pathOf(Surface surface) {
        return "built-in/" + surface.name().toLowerCase(Locale.ROOT) + ".xpm";
    }

    /** Returns the surface whose built-in texture has this path, if there is one. */
    public static Optional<Surface> surfaceOfPath(String path) {
        return Arrays.stream(Surface.values())
                .filter(surface -> pathOf(surface).equals(path))
                .findFirst();
    }

    private static Pixels draw(Surface surface) {
        return switch (surface) {
            case NORTH -> fromTexels((x, y) -> brickTexel(0xA8564A, x, y));
            case SOUTH -> fromTexels((x, y) -> brickTexel(0x5F8F5A, x, y));
            case WEST -> fromTexels((x, y) -> brickTexel(0x4F6C96, x, y));
            case EAST -> fromTexels((x, y) -> brickTexel(0x9A8648, x, y));
            case DOOR -> fromTexels(BuiltInTextures::doorTexel);
            case SPRITE -> fromTexels(BuiltInTextures::ballTexel);
            case FLOOR -> Pixels.ofColor(DEFAULT_FLOOR_COLOR);
            case CEILING -> Pixels.ofColor(DEFAULT_CEILING_COLOR);
        };
    }

    private static Pixels fromTexels(IntBinaryOperator texelAt) {
        Pixels image = new Pixels(SIZE, SIZE);
        for (int i = 0; i < image.argb.length; i++) {
            image.argb[i] = texelAt.applyAsInt(i % SIZE, i / SIZE);
        }
        return image;
    }

    /** Each row of bricks is shifted by half a brick, and each brick gets darker toward its bottom. */
    private static int brickTexel(int rgb, int x, int y) {
        int row = y / BRICK_HEIGHT;
        int yInBrick = y % BRICK_HEIGHT;
        int shiftedX = (x + row * BRICK_WIDTH / 2) % SIZE;
        if (yInBrick == 0 || shiftedX % BRICK_WIDTH == 0) {
            return withBrightness(rgb, JOINT_PERCENT);
        }
        int shade = (row + shiftedX / BRICK_WIDTH) % BRICK_SHADES;
        return withBrightness(rgb, 100 - yInBrick - shade * PERCENT_PER_BRICK_SHADE);
    }

    /** Vertical planks, crossed by two iron bands. */
    private static int doorTexel(int x, int y) {
        int yInBand = y % IRON_BAND_SPACING - IRON_BAND_TOP;
        if (yInBand >= 0 && yInBand < IRON_BAND_HEIGHT) {
            return Pixels.OPAQUE | IRON_COLOR;
        }
        int xInPlank = x % PLANK_WIDTH;
        return withBrightness(WOOD_COLOR, xInPlank == 0 ? JOINT_PERCENT : 100 - xInPlank);
    }

    /** A ball that rests on the bottom edge and is lit from the top left. */
    private static int ballTexel(int x, int y) {
        int dx = x - SIZE / 2;
        int dy = y - (SIZE - 1 - BALL_RADIUS);
        boolean isInside = dx * dx + dy * dy < BALL_RADIUS * BALL_RADIUS;
        return isInside ? withBrightness(BALL_COLOR, BALL_CENTER_PERCENT - dx - dy) : Pixels.TRANSPARENT;
    }

    private static int withBrightness(int rgb, int percent) {
        int red = (rgb >> 16 & 0xFF) * percent / 100;
        int green = (rgb >> 8 & 0xFF) * percent / 100;
        int blue = (rgb & 0xFF) * percent / 100;
        return Pixels.OPAQUE | red << 16 | green << 8 | blue;
    }
}
