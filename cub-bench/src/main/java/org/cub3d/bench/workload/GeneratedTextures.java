package org.cub3d.bench.workload;

import java.util.List;
import java.util.Random;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * Generates a different texture for each surface of a scene. A benchmark's {@code texture} parameter chooses their size
 * and style: {@code 64} or {@code 100x75} is a stone wall, and {@code noise64} is random colours.
 */
public final class GeneratedTextures {
    private static final String NOISE_PREFIX = "noise";
    private static final int OPAQUE = 0xFF000000;
    private static final int TRANSPARENT = 0;

    private static final int STONE_ROWS = 8;
    private static final int STONES_PER_ROW = 4;
    private static final int STONE_COLORS_PER_ROW = 8;
    private static final int MORTAR_COLOR = 0x282828;

    // The share of a stone's height and of its width that is mortar.
    private static final double MORTAR_HEIGHT = 0.15;
    private static final double MORTAR_WIDTH = 0.08;

    private final SizeParameter size;
    private final boolean isNoise;
    private final Random random = new Random(3);

    private GeneratedTextures(String parameter) {
        this.size = SizeParameter.parse(parameter.replace(NOISE_PREFIX, ""));
        this.isNoise = parameter.startsWith(NOISE_PREFIX);
    }

    /** Returns textures for the walls. The floor and the ceiling keep the scene's plain colours. */
    public static Textures forWalls(Scene scene, String parameter) {
        List<Surface> walls = List.of(Surface.NORTH, Surface.SOUTH, Surface.WEST, Surface.EAST);
        return new GeneratedTextures(parameter).generate(scene, walls);
    }

    /** Returns textures for every surface. The sprite is a disc as wide as its cell. */
    public static Textures forEverySurface(Scene scene, String parameter) {
        return new GeneratedTextures(parameter).generate(scene, List.of(Surface.values()));
    }

    private Textures generate(Scene scene, List<Surface> surfaces) {
        Textures textures = Textures.builtIn(scene);
        for (Surface surface : surfaces) {
            textures = textures.with(surface, nextTexture(/* isDisc= */ surface == Surface.SPRITE));
        }
        for (CellKind kind : scene.legend()) {
            textures = textures.with(kind.symbol(), nextTexture(/* isDisc= */ kind.type() == CellKind.Type.SPRITE));
        }
        return textures;
    }

    private Texture nextTexture(boolean isDisc) {
        int[] stoneColors = random.ints(STONE_ROWS * STONE_COLORS_PER_ROW, 0, 1 << 24)
                .map(GeneratedTextures::toMidTone)
                .toArray();
        int[] argb = new int[size.width() * size.height()];
        for (int y = 0; y < size.height(); y++) {
            for (int x = 0; x < size.width(); x++) {
                // u and v run from 0 to 1, across and down the texture.
                double u = (x + 0.5) / size.width();
                double v = (y + 0.5) / size.height();
                int color = isNoise ? random.nextInt() : stoneWallColor(u, v, stoneColors);
                boolean isOutsideDisc = isDisc && Math.hypot(u - 0.5, v - 0.5) > 0.5;
                argb[y * size.width() + x] = isOutsideDisc ? TRANSPARENT : OPAQUE | color;
            }
        }
        return Texture.of(size.width(), size.height(), argb);
    }

    /** Brings each channel into the range from 64 to 191. */
    private static int toMidTone(int rgb) {
        return 0x404040 + (rgb & 0x7F7F7F);
    }

    /** Each stone has a colour of its own, with a little grain. Every other row is shifted by half a stone. */
    private int stoneWallColor(double u, double v, int[] stoneColors) {
        double stonesDown = v * STONE_ROWS;
        int row = (int) stonesDown;
        double stonesAcross = u * STONES_PER_ROW + (row % 2) * 0.5;
        if (stonesDown % 1 < MORTAR_HEIGHT || stonesAcross % 1 < MORTAR_WIDTH) {
            return MORTAR_COLOR;
        }
        int column = (int) stonesAcross % STONES_PER_ROW;
        int grain = 0x080808 * random.nextInt(3);
        return stoneColors[row * STONE_COLORS_PER_ROW + column] + grain;
    }
}
