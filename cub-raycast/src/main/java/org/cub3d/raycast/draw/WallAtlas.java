package org.cub3d.raycast.draw;

import java.util.IdentityHashMap;
import java.util.List;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;

/**
 * The wall and door textures in one array, each folded about its middle into {@link Pair}s. A texture column, from the
 * middle outward, is a <em>strip</em>. Strips lie side by side, since a row of pixels reads across them.
 */
@SuppressWarnings("EnumOrdinal") // Ordinals index only this class's own table.
final class WallAtlas {
    private static final List<Surface> WALLS =
            List.of(Surface.NORTH, Surface.SOUTH, Surface.WEST, Surface.EAST, Surface.DOOR);
    private static final int PAIRS_PER_CACHE_LINE = 8;
    private static final int MOST_FRACTION_BITS = 24;

    /** Where one texture lies in the atlas. */
    record Sheet(int start, int width, int height) {
        /** One more than the folded height: a wall's last row may round onto the spare. */
        int stripLength() {
            return (height + 1) / 2 + 1;
        }

        /** From one pair of a strip to the next. The padding keeps power-of-two widths from colliding in the cache. */
        int stride() {
            return width + PAIRS_PER_CACHE_LINE;
        }
    }

    final long[] pairs;
    /** A position along a strip is fixed-point, with as many bits of fraction as the tallest texture leaves. */
    final int fractionBits;

    private final Sheet[] sheets = new Sheet[Surface.values().length];

    /** Index 0 holds the floor and ceiling colours, for {@link MaskPainter}. */
    WallAtlas(Textures textures, long groundColors) {
        IdentityHashMap<Texture, Sheet> placed = new IdentityHashMap<>();
        int size = 1;
        int tallest = 1;
        for (Surface surface : WALLS) {
            Texture texture = textures.get(surface);
            Sheet sheet = placed.get(texture);
            if (sheet == null) {
                sheet = new Sheet(size, texture.width(), texture.height());
                placed.put(texture, sheet);
                size += sheet.stride() * sheet.stripLength();
                tallest = Math.max(tallest, sheet.height());
            }
            sheets[surface.ordinal()] = sheet;
        }
        pairs = new long[size];
        pairs[0] = groundColors;
        fractionBits = Math.min(MOST_FRACTION_BITS, Integer.numberOfLeadingZeros(tallest) - 1);
        placed.forEach(this::fold);
    }

    Sheet sheet(Surface surface) {
        return sheets[surface.ordinal()];
    }

    private void fold(Texture texture, Sheet sheet) {
        int lastY = sheet.height() - 1;
        for (int outward = 0; outward < sheet.stripLength(); outward++) {
            int y = Math.min(lastY, sheet.height() / 2 + outward);
            for (int x = 0; x < sheet.width(); x++) {
                pairs[sheet.start() + outward * sheet.stride() + x] =
                        Pair.of(texture.texel(x, y), texture.texel(x, lastY - y));
            }
        }
    }
}
