package org.cub3d.raycast.paint.texture;

import org.cub3d.format.Cell;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Kinds;
import org.jspecify.annotations.Nullable;

/**
 * The walls, doors, floors and ceilings of a scene, prepared for drawing heights. A scene with no heights needs them
 * only if a camera is lifted or a sprite grows large, so they are then prepared for the first such frame. A second
 * object holds the panels, which any scene draws in this way.
 */
public final class BoxTextures {
    /** The places of a floor's two textures. A wall has one for each orientation of a {@link Face} instead. */
    private static final int FLOOR = 0;

    private static final int CEILING = 1;

    private final Look look;
    private final boolean isForPanels;
    private final TextureCache<BoxTexture> cache = new TextureCache<>(BoxTexture::new);
    private final MipmapGenerator generator = new MipmapGenerator();
    private final BoxTexture[] prepared = new BoxTexture[Kinds.COUNT * Face.ORIENTATIONS];

    // What has yet to be prepared, or null.
    private @Nullable Kinds kinds;
    private @Nullable Textures textures;

    BoxTextures(Look look, boolean isForPanels) {
        this.isForPanels = isForPanels;
        this.look = look;
    }

    /** Returns the texture of a kind of wall, door or bars, for the orientation of a {@link Face}. */
    public BoxTexture face(Kind kind, int orientation) {
        return prepared[kind.symbol * Face.ORIENTATIONS + orientation];
    }

    /** Returns the texture on top of a wall or a door, which is that of its face as seen looking north. */
    public BoxTexture top(Kind kind) {
        return face(kind, 0);
    }

    public BoxTexture floor(Kind floor) {
        return face(floor, FLOOR);
    }

    public BoxTexture ceiling(Kind floor) {
        return face(floor, CEILING);
    }

    void shareWith(BoxTextures other) {
        cache.shareWith(other.cache);
    }

    void use(Kinds newKinds, Textures newTextures) {
        kinds = newKinds;
        textures = newTextures;
    }

    /**
     * Prepares the textures, unless that has been done. As in {@link TextureTable}, the first pass only keeps what is
     * cached.
     */
    public void prepare() {
        if (kinds != null && textures != null) {
            cache.markAllUnused();
            prepare(kinds, textures, /* fillsMissing= */ false);
            prepare(kinds, textures, /* fillsMissing= */ true);
            kinds = null;
        }
    }

    private void prepare(Kinds all, Textures sources, boolean fillsMissing) {
        for (char symbol = ' '; symbol < Kinds.COUNT; symbol++) {
            Kind kind = all.of(symbol);
            if (kind.isSeeThrough != isForPanels) {
                continue;
            }
            if (kind.isFloor()) {
                Texture floor = TextureTable.floorOf(kind, sources);
                put(kind, FLOOR, floor, fillsMissing);
                put(kind, CEILING, kind.isOpenToSky ? floor : TextureTable.ceilingOf(kind, sources), fillsMissing);
            } else if (kind.type == Cell.WALL || kind.isDoor() || kind.isBars) {
                for (int orientation = 0; orientation < Face.ORIENTATIONS; orientation++) {
                    put(kind, orientation, TextureTable.faceOf(kind, orientation, sources), fillsMissing);
                }
            }
        }
    }

    private void put(Kind kind, int place, Texture source, boolean fillsMissing) {
        int frameCount =
                kind.legendEntry == null ? 1 : kind.legendEntry.frames().orElse(1);
        boolean shaded = look.hasShading() && Face.isEastOrWest(place);
        BoxTexture texture = cache.find(source, frameCount, shaded);
        if (texture == null && fillsMissing) {
            texture = cache.claim(source, frameCount, shaded);
            texture.fill(
                    isForPanels
                            ? generator.startTransparent(source, frameCount)
                            : generator.startOpaque(source, frameCount),
                    shaded,
                    look.hasMipmaps());
        }
        if (texture != null) {
            prepared[kind.symbol * Face.ORIENTATIONS + place] = texture;
        }
    }
}
