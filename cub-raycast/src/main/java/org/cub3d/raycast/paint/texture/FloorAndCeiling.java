package org.cub3d.raycast.paint.texture;

import org.cub3d.format.Texture;
import org.jspecify.annotations.Nullable;

/**
 * The prepared textures of a floor and of the ceiling above it. If the two are the same size, or either is a plain
 * colour, they share one {@link GroundTexture}, and one look-up draws both. Otherwise each has its own, with the same
 * texel in both halves of every pair.
 */
public final class FloorAndCeiling {
    private final GroundTexture floor = new GroundTexture();
    private final GroundTexture separateCeiling = new GroundTexture();
    private boolean isShared = true;

    // The textures that were last prepared.
    private @Nullable Texture floorSource;
    private @Nullable Texture ceilingSource;

    FloorAndCeiling() {}

    /** Returns the texture whose lower halves are the floor. */
    public GroundTexture floor() {
        return floor;
    }

    /** Returns the texture whose upper halves are the ceiling. */
    public GroundTexture ceiling() {
        return isShared ? floor : separateCeiling;
    }

    /** Returns true if {@link #floor} and {@link #ceiling} are the same object. */
    public boolean isShared() {
        return isShared;
    }

    /** Returns true if the floor and the ceiling are both plain colours. */
    public boolean isPlain() {
        return isShared && floor.isSingleTexel();
    }

    /** Prepares two textures, unless they are the ones already held. The two generators are working space. */
    @SuppressWarnings("ReferenceEquality") // Comparing texels would cost as much as copying them.
    void prepare(Texture newFloor, Texture newCeiling, boolean mipmaps, MipmapGenerator lower, MipmapGenerator upper) {
        if (newFloor == floorSource && newCeiling == ceilingSource) {
            return;
        }
        floorSource = newFloor;
        ceilingSource = newCeiling;
        boolean isSameSize = newFloor.width() == newCeiling.width() && newFloor.height() == newCeiling.height();
        isShared = isSameSize || isPlainColor(newFloor) || isPlainColor(newCeiling);
        floor.fill(lower.startOpaque(newFloor, 1), upper.startOpaque(isShared ? newCeiling : newFloor, 1), mipmaps);
        if (!isShared) {
            separateCeiling.fill(lower.startOpaque(newCeiling, 1), upper.startOpaque(newCeiling, 1), mipmaps);
        }
    }

    private static boolean isPlainColor(Texture texture) {
        return texture.width() == 1 && texture.height() == 1;
    }
}
