package org.cub3d.raycast.paint;

import org.jspecify.annotations.Nullable;

/**
 * A texture in the form that a painter wants, with its smaller copies after it. Filling one again allocates nothing if
 * the new texture fits.
 */
abstract class Sheet<S extends Sheet<S>> {
    /** Of one frame. Frames lie side by side. */
    int width;

    int height;
    int frames;

    /** The copy of half the size; null without mipmaps, and for a single texel. */
    @Nullable
    S smaller;

    private @Nullable S spare;

    abstract S self();

    abstract S another();

    final void takeSizeOf(MipChain chain) {
        width = chain.width;
        height = chain.height;
        frames = chain.frames;
        smaller = null;
    }

    /** A sheet to fill with the next copy. */
    final S addSmaller() {
        S next = spare != null ? spare : another();
        spare = next;
        smaller = next;
        return next;
    }

    /** The largest copy whose texels are no smaller than a pixel that covers so many cells. */
    final S sizedFor(double cellsPerPixel) {
        S sheet = self();
        while (sheet.smaller != null && Math.max(sheet.width, sheet.height) * cellsPerPixel > 1) {
            sheet = sheet.smaller;
        }
        return sheet;
    }
}
