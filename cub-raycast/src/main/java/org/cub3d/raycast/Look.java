package org.cub3d.raycast;

/**
 * The drawing options of a {@link Renderer}: shading, mipmaps and a limit on sprites. A look is immutable. Start from
 * {@link #PLAIN} or {@link #GAME}, and make changed copies. Fog is set by the scene, and pitch by the {@link Camera}.
 *
 * @since 0.2.0
 */
public final class Look {
    /** No shading, no mipmaps, and no limit on sprites. Each pixel shows the nearest texel of the full texture. */
    public static final Look PLAIN = new Look(false, false, Integer.MAX_VALUE);

    /** The options that the game uses: shading, mipmaps, and only the nearest 2000 sprites. */
    public static final Look GAME = new Look(true, true, 2000);

    private final boolean shading;
    private final boolean mipmaps;
    private final int spriteLimit;

    private Look(boolean shading, boolean mipmaps, int spriteLimit) {
        this.shading = shading;
        this.mipmaps = mipmaps;
        this.spriteLimit = spriteLimit;
    }

    /**
     * Turns shading on or off. Shading draws the east and west sides of walls and doors at three quarters of their
     * brightness, which makes corners easier to see.
     *
     * @param enabled true to enable shading
     * @return a copy of this look with that setting
     */
    public Look withShading(boolean enabled) {
        return new Look(enabled, mipmaps, spriteLimit);
    }

    /**
     * Turns mipmaps on or off. Where a texture's texels would be smaller than pixels, the renderer then uses a smaller,
     * box-filtered copy of the texture, so that distant surfaces do not shimmer.
     *
     * @param enabled true to enable mipmaps
     * @return a copy of this look with that setting
     */
    public Look withMipmaps(boolean enabled) {
        return new Look(shading, enabled, spriteLimit);
    }

    /**
     * Limits the number of sprites in a frame. If there are more, the farthest are left out.
     *
     * @param max the maximum number of sprites, which is 0 or more
     * @return a copy of this look with that setting
     * @throws IllegalArgumentException if the limit is negative
     */
    public Look withSpriteLimit(int max) {
        return new Look(shading, mipmaps, Arguments.between(0, Integer.MAX_VALUE, max, "the sprite limit"));
    }

    /** {@return true if the east and west sides of walls and doors are darkened} */
    public boolean hasShading() {
        return shading;
    }

    /** {@return true if mipmaps are used} */
    public boolean hasMipmaps() {
        return mipmaps;
    }

    /** {@return the maximum number of sprites in a frame} */
    public int spriteLimit() {
        return spriteLimit;
    }
}
