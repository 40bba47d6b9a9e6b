package org.cub3d.raycast.paint.texture;

/**
 * The prepared textures of a floor and of the ceiling above it. Where it can, the table gives both the same {@link
 * GroundTexture}, so that one look-up draws both. Otherwise each has its own, with the same texel in both halves of
 * every pair.
 */
public final class FloorAndCeiling {
    private GroundTexture floor = new GroundTexture();
    private GroundTexture ceiling = floor;

    FloorAndCeiling() {}

    void set(GroundTexture newFloor, GroundTexture newCeiling) {
        floor = newFloor;
        ceiling = newCeiling;
    }

    /** Returns the texture whose lower halves are the floor. */
    public GroundTexture floor() {
        return floor;
    }

    /** Returns the texture whose upper halves are the ceiling. */
    public GroundTexture ceiling() {
        return ceiling;
    }

    /** Returns true if {@link #floor} and {@link #ceiling} are the same object. */
    public boolean isShared() {
        return floor == ceiling;
    }

    /** Returns true if the floor and the ceiling are both plain colours. */
    public boolean isPlain() {
        return isShared() && floor.isSingleTexel();
    }
}
