package org.cub3d.raycast.draw;

import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * The floor and ceiling textures. A floor pixel and its mirror lie over the same point of the map, so two textures of
 * one size, or a texture and a colour, make a single table of {@link Pair}s.
 */
final class GroundAtlas {
    /** Pairs in row order. */
    @SuppressWarnings("ArrayRecordComponent") // Private to the painters, and never compared.
    record Table(long[] pairs, int width, int height) {}

    final Table floor;
    /** The same table as {@link #floor}, unless the two textures differ in size. */
    final Table ceiling;

    GroundAtlas(Textures textures) {
        Texture below = textures.get(Surface.FLOOR);
        Texture above = textures.get(Surface.CEILING);
        if (isColor(below) || isColor(above) || (below.width() == above.width() && below.height() == above.height())) {
            floor = pairUp(below, above);
            ceiling = floor;
        } else {
            floor = pairUp(below, below);
            ceiling = pairUp(above, above);
        }
    }

    /** Whether both are plain colours. */
    boolean isFlat() {
        return floor.pairs().length == 1;
    }

    boolean isOneTable() {
        return floor.pairs() == ceiling.pairs();
    }

    /** The two colours, if {@link #isFlat}. */
    long colors() {
        return floor.pairs()[0];
    }

    private static boolean isColor(Texture texture) {
        return texture.width() == 1 && texture.height() == 1;
    }

    private static Table pairUp(Texture below, Texture above) {
        int width = Math.max(below.width(), above.width());
        int height = Math.max(below.height(), above.height());
        long[] pairs = new long[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                pairs[y * width + x] = Pair.of(texelOrColor(below, x, y), texelOrColor(above, x, y));
            }
        }
        return new Table(pairs, width, height);
    }

    private static int texelOrColor(Texture texture, int x, int y) {
        return isColor(texture) ? texture.texel(0, 0) : texture.texel(x, y);
    }
}
