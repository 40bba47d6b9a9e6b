package org.cub3d.raycast.paint.texture;

import org.cub3d.format.Texture;

/**
 * The texture of a sprite, stored row by row, with its frames stacked from top to bottom. For each row it also records
 * the transparent margins, which can be skipped, and whether the row can be copied with no alpha blending. A fully
 * transparent texel is 0.
 */
public final class SpriteTexture extends PreparedTexture<SpriteTexture> {
    private static final int OPAQUE = 0xFF;

    private int[] texels = new int[0];

    // Indexed by the row of the whole stack, which is frame * height + y.
    private int[] visibleFrom = new int[0];
    private int[] visibleTo = new int[0];
    private boolean[] needsBlending = new boolean[0];

    /** Creates an empty texture. */
    public SpriteTexture() {}

    /** Prepares a texture whose frames lie side by side, without mipmaps. */
    public static SpriteTexture of(Texture texture, int frameCount) {
        SpriteTexture prepared = new SpriteTexture();
        prepared.fill(new MipmapGenerator().startTransparent(texture, frameCount), false);
        return prepared;
    }

    void fill(MipmapGenerator source, boolean withMipmaps) {
        resizeTo(source);
        int rowCount = frameCount() * height();
        if (texels.length < rowCount * width()) {
            texels = new int[rowCount * width()];
        }
        if (visibleFrom.length < rowCount) {
            visibleFrom = new int[rowCount];
            visibleTo = new int[rowCount];
            needsBlending = new boolean[rowCount];
        }
        for (int row = 0; row < rowCount; row++) {
            fillRow(source, row);
        }
        if (withMipmaps && source.halve()) {
            addMipmap().fill(source, true);
        }
    }

    private void fillRow(MipmapGenerator source, int row) {
        int frame = row / height();
        int y = row % height();
        visibleFrom[row] = 0;
        visibleTo[row] = 0;
        needsBlending[row] = false;
        for (int x = 0; x < width(); x++) {
            int texel = source.texel(frame * width() + x, y);
            texels[row * width() + x] = texel;
            if (texel != 0) {
                if (visibleTo[row] == 0) {
                    visibleFrom[row] = x;
                }
                visibleTo[row] = x + 1;
                needsBlending[row] |= (texel >>> 24) != OPAQUE;
            }
        }
    }

    public int[] texels() {
        return texels;
    }

    /** Returns the x of a row's first visible texel, or 0 if it has none. */
    public int visibleFrom(int row) {
        return visibleFrom[row];
    }

    /** Returns the x after a row's last visible texel, or 0 if it has none. */
    public int visibleTo(int row) {
        return visibleTo[row];
    }

    /** Returns true if a row has a texel that is neither fully opaque nor fully transparent. */
    public boolean needsBlending(int row) {
        return needsBlending[row];
    }

    @Override
    SpriteTexture self() {
        return this;
    }

    @Override
    SpriteTexture newInstance() {
        return new SpriteTexture();
    }
}
