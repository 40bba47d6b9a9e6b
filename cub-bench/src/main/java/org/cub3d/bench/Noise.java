package org.cub3d.bench;

import java.util.List;
import java.util.Random;
import org.cub3d.format.Scene;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/** Textures of random texels, each different, so that no renderer can gain from a pattern. */
final class Noise {
    private Noise() {}

    /** Four walls, and the scene's floor and ceiling colours. */
    static Textures walls(Scene scene, String size) {
        return paint(Textures.builtIn(scene), List.of(Surface.NORTH, Surface.SOUTH, Surface.WEST, Surface.EAST), size);
    }

    /** Every surface. The sprite is a disc as wide as its cell. */
    static Textures everything(Scene scene, String size) {
        return paint(Textures.builtIn(scene), List.of(Surface.values()), size);
    }

    private static Textures paint(Textures base, List<Surface> surfaces, String size) {
        int width = Workload.width(size);
        int height = Workload.height(size);
        Random random = new Random(3);
        Textures textures = base;
        for (Surface surface : surfaces) {
            int[] argb = new int[width * height];
            for (int i = 0; i < argb.length; i++) {
                int y = i / width;
                double fromCentre = Math.hypot((i % width + 0.5) / width - 0.5, (y + 0.5) / height - 0.5);
                argb[i] = surface == Surface.SPRITE && fromCentre > 0.5 ? 0 : 0xFF000000 | random.nextInt();
            }
            textures = textures.with(surface, Texture.of(width, height, argb));
        }
        return textures;
    }
}
