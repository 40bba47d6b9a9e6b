package org.cub3d.bench;

import java.util.List;
import java.util.Random;
import org.cub3d.format.CellKind;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * Textures for the benchmarks, each different. A size such as {@code 64} is masonry, and {@code noise64} random texels.
 */
final class Looks {
    private Looks() {}

    /** Four walls, and the scene's floor and ceiling colours. */
    static Textures walls(Scene scene, String size) {
        return paint(scene, List.of(Surface.NORTH, Surface.SOUTH, Surface.WEST, Surface.EAST), size);
    }

    /** Every surface. The sprite is a disc as wide as its cell. */
    static Textures everything(Scene scene, String size) {
        return paint(scene, List.of(Surface.values()), size);
    }

    private static Textures paint(Scene scene, List<Surface> surfaces, String size) {
        Random random = new Random(3);
        Textures textures = Textures.builtIn(scene);
        for (Surface surface : surfaces) {
            textures = textures.with(surface, texture(size, surface == Surface.SPRITE, random));
        }
        for (CellKind kind : scene.legend()) {
            textures = textures.with(kind.symbol(), texture(size, false, random));
        }
        return textures;
    }

    private static Texture texture(String size, boolean isDisc, Random random) {
        int width = Workload.width(size.replace("noise", ""));
        int height = Workload.height(size.replace("noise", ""));
        int[] stones = random.ints(64, 0, 1 << 24)
                .map(rgb -> 0x404040 + (rgb & 0x7F7F7F))
                .toArray();
        int[] argb = new int[width * height];
        for (int i = 0; i < argb.length; i++) {
            int y = i / width;
            double u = (i % width + 0.5) / width;
            double v = (y + 0.5) / height;
            int color = size.startsWith("noise") ? random.nextInt() : masonry(u, v, stones, random);
            argb[i] = isDisc && Math.hypot(u - 0.5, v - 0.5) > 0.5 ? 0 : 0xFF000000 | color;
        }
        return Texture.of(width, height, argb);
    }

    /** Courses of stones, each of its own colour, with mortar between and some grain. */
    private static int masonry(double u, double v, int[] stones, Random random) {
        int course = (int) (v * 8);
        double along = u * 4 + course % 2 * 0.5;
        boolean isMortar = v * 8 % 1 < 0.15 || along % 1 < 0.08;
        return isMortar ? 0x282828 : stones[course * 8 + (int) along % 4] + 0x080808 * random.nextInt(3);
    }
}
