package org.cub3d.raycast;

/**
 * How a {@link Renderer} draws, beyond its textures. It is immutable; start from {@link #PLAIN}. Fog belongs to the
 * scene, and pitch to the {@link Camera}.
 */
public final class Look {
    /** Nearest-texel, unshaded, and with every sprite. */
    public static final Look PLAIN = new Look(false, false, Integer.MAX_VALUE);

    /** As the game draws: shaded, with mipmaps, and the nearest 2000 sprites. */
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
     * Darkens the faces that are seen when looking east or west, to three quarters.
     *
     * @param on whether to
     * @return a changed copy
     */
    public Look withShading(boolean on) {
        return new Look(on, mipmaps, spriteLimit);
    }

    /**
     * Samples a box-filtered smaller copy of a texture where its texels are smaller than pixels.
     *
     * @param on whether to
     * @return a changed copy
     */
    public Look withMipmaps(boolean on) {
        return new Look(shading, on, spriteLimit);
    }

    /**
     * Caps the sprites in a frame, by dropping the farthest.
     *
     * @param most at least 0
     * @return a changed copy
     * @throws IllegalArgumentException if it is negative
     */
    public Look withSpriteLimit(int most) {
        return new Look(shading, mipmaps, (int) Arguments.between(0, Integer.MAX_VALUE, most, "the sprite limit"));
    }

    /** {@return whether east and west faces are darker} */
    public boolean hasShading() {
        return shading;
    }

    /** {@return whether mipmaps are used} */
    public boolean hasMipmaps() {
        return mipmaps;
    }

    /** {@return the most sprites that a frame shows} */
    public int spriteLimit() {
        return spriteLimit;
    }
}
