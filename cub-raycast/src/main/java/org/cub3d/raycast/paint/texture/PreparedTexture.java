package org.cub3d.raycast.paint.texture;

import org.jspecify.annotations.Nullable;

/**
 * A texture in the memory layout that one painter needs, with a linked list of its mipmaps: copies that are each half
 * the size of the one before. The object can be filled again with another texture, which allocates nothing if the new
 * one fits.
 *
 * @param <T> the subclass, which is also the type of the mipmaps
 */
public abstract class PreparedTexture<T extends PreparedTexture<T>> {
    private int width;
    private int height;
    private int frameCount;

    /** Null if mipmaps are off, or if this is a single texel. */
    private @Nullable T nextMipmap;

    /** The last object that served as {@link #nextMipmap}, kept for reuse. */
    private @Nullable T mipmapStorage;

    abstract T self();

    abstract T newInstance();

    /** Returns the width of one animation frame, in texels. */
    public final int width() {
        return width;
    }

    public final int height() {
        return height;
    }

    /** Returns the number of animation frames, which is 1 for a still picture. */
    public final int frameCount() {
        return frameCount;
    }

    public final boolean hasMipmaps() {
        return nextMipmap != null;
    }

    /**
     * Returns the most detailed mipmap whose texels are at least as large as a pixel, which may be this texture itself.
     *
     * @param pixelSize the size of a pixel on the screen, as a fraction of the whole texture's size
     */
    public final T mipmapFor(double pixelSize) {
        PreparedTexture<T> level = this;
        while (level.nextMipmap != null && Math.max(level.width, level.height) * pixelSize > 1) {
            level = level.nextMipmap;
        }
        return level.self();
    }

    /** Takes the size of the source's current level, and drops any mipmaps. */
    final void resizeTo(MipmapGenerator source) {
        width = source.width();
        height = source.height();
        frameCount = source.frameCount();
        nextMipmap = null;
    }

    /** Attaches the next mipmap, and returns it for the caller to fill. */
    final T addMipmap() {
        T mipmap = mipmapStorage != null ? mipmapStorage : newInstance();
        mipmapStorage = mipmap;
        nextMipmap = mipmap;
        return mipmap;
    }
}
