package org.cub3d.raycast.paint.texture;

import org.cub3d.format.CellKind;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Kinds;

/**
 * The prepared textures of a scene, in arrays indexed by the map's characters. Finding one while drawing is a single
 * array access, however many kinds of cell there are.
 */
public final class TextureTable {
    private static final int MAX_WALL_FRACTION_BITS = 25;

    /** An update goes over the kinds twice, so that it never overwrites a texture that a later kind could reuse. */
    private enum Pass {
        KEEP_CACHED,
        PREPARE_MISSING
    }

    private final Look look;
    private final boolean isForVectors;
    private final WallTexture[] walls = new WallTexture[Kinds.COUNT * Face.ORIENTATIONS];
    private final SpriteTexture[] sprites = new SpriteTexture[Kinds.COUNT];
    private final FloorAndCeiling ground = new FloorAndCeiling();
    private int wallFractionBits;

    private final TextureCache<WallTexture> wallCache = new TextureCache<>(WallTexture::new);
    private final TextureCache<SpriteTexture> spriteCache = new TextureCache<>(SpriteTexture::new);
    private final MipmapGenerator generator = new MipmapGenerator();
    private final MipmapGenerator secondGenerator = new MipmapGenerator();

    /** If the table is for the vector loops, it also holds the copy of each wall that they read. */
    public TextureTable(Look look, boolean isForVectors) {
        this.isForVectors = isForVectors;
        this.look = look;
    }

    /** Returns the texture of a kind of wall or door, for the orientation of a {@link Face}. */
    public WallTexture wall(Kind kind, int orientation) {
        return walls[kind.symbol * Face.ORIENTATIONS + orientation];
    }

    public SpriteTexture sprite(char symbol) {
        return sprites[symbol];
    }

    /** Returns the scene's floor and ceiling. */
    public FloorAndCeiling ground() {
        return ground;
    }

    /**
     * Returns the number of fraction bits in a fixed-point position within a wall texture. It is as many as the tallest
     * wall texture leaves free in an int, up to a limit.
     */
    public int wallFractionBits() {
        return wallFractionBits;
    }

    /** Fills the table for a scene. It prepares only the textures that it does not already hold. */
    public void update(Kinds kinds, Textures textures) {
        wallCache.markAllUnused();
        spriteCache.markAllUnused();
        wallFractionBits = MAX_WALL_FRACTION_BITS;
        updateKinds(kinds, textures, Pass.KEEP_CACHED);
        updateKinds(kinds, textures, Pass.PREPARE_MISSING);
        Texture floor = textures.get(Surface.FLOOR);
        Texture ceiling = textures.get(Surface.CEILING);
        ground.prepare(floor, ceiling, look.hasMipmaps(), generator, secondGenerator);
    }

    private void updateKinds(Kinds kinds, Textures textures, Pass pass) {
        for (char symbol = ' '; symbol < Kinds.COUNT; symbol++) {
            if (!kinds.isDefined(symbol)) {
                continue;
            }
            Kind kind = kinds.of(symbol);
            if (kind.isSprite()) {
                updateSprite(kind, textures, pass);
            } else if (kind.stopsRays || kind.isDoor()) {
                for (int orientation = 0; orientation < Face.ORIENTATIONS; orientation++) {
                    updateWall(kind, orientation, textures, pass);
                }
            }
        }
    }

    private void updateWall(Kind kind, int orientation, Textures textures, Pass pass) {
        CellKind entry = kind.legendEntry;
        Surface surface = kind.isDoor() ? Surface.DOOR : Face.wallSurface(orientation);
        Texture source = entry == null ? textures.get(surface) : textures.of(entry);
        int frameCount = entry == null ? 1 : entry.frames().orElse(1);
        boolean shaded = look.hasShading() && Face.isEastOrWest(orientation);
        WallTexture prepared = wallCache.find(source, frameCount, shaded);
        if (pass == Pass.KEEP_CACHED) {
            return;
        }
        if (prepared == null) {
            prepared = wallCache.claim(source, frameCount, shaded);
            prepared.fill(generator.startOpaque(source, frameCount), shaded, look.hasMipmaps(), isForVectors);
        }
        walls[kind.symbol * Face.ORIENTATIONS + orientation] = prepared;
        wallFractionBits = Math.min(wallFractionBits, Integer.numberOfLeadingZeros(source.height()));
    }

    private void updateSprite(Kind kind, Textures textures, Pass pass) {
        CellKind entry = kind.legendEntry;
        Texture source = entry == null ? textures.get(Surface.SPRITE) : textures.of(entry);
        int frameCount = entry == null ? source.frameCount() : entry.frames().orElse(source.frameCount());
        SpriteTexture prepared = spriteCache.find(source, frameCount, /* shaded= */ false);
        if (pass == Pass.KEEP_CACHED) {
            return;
        }
        if (prepared == null) {
            prepared = spriteCache.claim(source, frameCount, /* shaded= */ false);
            prepared.fill(generator.startTransparent(source, frameCount), look.hasMipmaps());
        }
        sprites[kind.symbol] = prepared;
    }
}
