package org.cub3d.raycast.paint.texture;

import java.util.Arrays;
import org.cub3d.format.Cell;
import org.cub3d.format.CellKind;
import org.cub3d.format.Surface;
import org.cub3d.format.Texture;
import org.cub3d.format.Textures;
import org.cub3d.raycast.Look;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Kinds;
import org.jspecify.annotations.Nullable;

/**
 * The prepared textures of a scene, in arrays indexed by the map's characters. Finding one while drawing is a single
 * array access, however many kinds of cell there are.
 */
public final class TextureTable {
    /** The number of directions from which a sprite with views has a picture. */
    public static final int VIEW_COUNT = 8;

    private static final int MAX_WALL_FRACTION_BITS = 25;

    /**
     * Each pairing is a copy, and many kinds of floor may use one texture. So theirs are paired only up to this size.
     */
    private static final int MAX_PAIRED_TEXELS = 512 * 512;

    /** An update goes over the kinds twice, so that it never overwrites a texture that a later kind could reuse. */
    private enum Pass {
        KEEP_CACHED,
        PREPARE_MISSING
    }

    public final BoxTextures boxes;
    public final BoxTextures panels;

    private final Look look;
    private final boolean isForVectors;
    private final WallTexture[] walls = new WallTexture[Kinds.COUNT * Face.ORIENTATIONS];
    private final SpriteTexture[] sprites = new SpriteTexture[Kinds.COUNT];
    private final FloorAndCeiling[] grounds = new FloorAndCeiling[Kinds.COUNT];
    private Texture sky = Texture.ofColor(0);
    private int wallFractionBits;

    private final TextureCache<WallTexture> wallCache = new TextureCache<>(WallTexture::new);
    private final TextureCache<SpriteTexture> spriteCache = new TextureCache<>(SpriteTexture::new);
    private final TextureCache<GroundTexture> groundCache = new TextureCache<>(GroundTexture::new);
    private final MipmapGenerator generator = new MipmapGenerator();
    private final MipmapGenerator secondGenerator = new MipmapGenerator();

    /** If the table is for the vector loops, it also holds the copy of each wall that they read. */
    public TextureTable(Look look, boolean isForVectors) {
        this.isForVectors = isForVectors;
        this.look = look;
        this.boxes = new BoxTextures(look, /* isForPanels= */ false);
        this.panels = new BoxTextures(look, /* isForPanels= */ true);
        Arrays.setAll(grounds, symbol -> new FloorAndCeiling());
    }

    /** Returns the texture of a kind of wall or door, for the orientation of a {@link Face}. */
    public WallTexture wall(Kind kind, int orientation) {
        return walls[kind.symbol * Face.ORIENTATIONS + orientation];
    }

    /** Returns the texture of a kind of sprite. */
    public SpriteTexture sprite(char symbol) {
        return sprites[symbol];
    }

    /** Returns the textures of plain floor and the ceiling above it. */
    public FloorAndCeiling ground() {
        return ground(Cell.FLOOR.symbol());
    }

    /** Returns the textures of a kind of floor and the ceiling above it. */
    public FloorAndCeiling ground(char floor) {
        return grounds[floor];
    }

    public Texture sky() {
        return sky;
    }

    /**
     * Returns the number of fraction bits in a fixed-point position within a wall texture. It is as many as the tallest
     * wall texture leaves free in an int, up to a limit.
     */
    public int wallFractionBits() {
        return wallFractionBits;
    }

    /** Takes over the textures of a table with the same look. Neither table overwrites them after that. */
    public void shareWith(TextureTable other) {
        wallCache.shareWith(other.wallCache);
        spriteCache.shareWith(other.spriteCache);
        groundCache.shareWith(other.groundCache);
        boxes.shareWith(other.boxes);
        panels.shareWith(other.panels);
    }

    /** Fills the table for a scene. It prepares only the textures that it does not already hold. */
    public void update(Kinds kinds, Textures textures) {
        wallCache.markAllUnused();
        spriteCache.markAllUnused();
        groundCache.markAllUnused();
        wallFractionBits = MAX_WALL_FRACTION_BITS;
        updateKinds(kinds, textures, Pass.KEEP_CACHED);
        updateKinds(kinds, textures, Pass.PREPARE_MISSING);
        sky = textures.sky();
        panels.use(kinds, textures);
        panels.prepare();
        boxes.use(kinds, textures);
        if (kinds.hasHeights()) {
            boxes.prepare();
        }
    }

    private void updateKinds(Kinds kinds, Textures textures, Pass pass) {
        for (char symbol = ' '; symbol < Kinds.COUNT; symbol++) {
            if (!kinds.isDefined(symbol) || kinds.of(symbol).isSeeThrough) {
                continue;
            }
            Kind kind = kinds.of(symbol);
            if (kind.isSprite()) {
                updateSprite(kind, textures, pass);
            } else if (kind.isFloor() && !kinds.hasHeights()) {
                updateGround(kind, textures, pass);
            } else if (!kinds.hasHeights()) {
                for (int orientation = 0; orientation < Face.ORIENTATIONS; orientation++) {
                    updateWall(kind, orientation, textures, pass);
                }
            }
        }
    }

    private void updateWall(Kind kind, int orientation, Textures textures, Pass pass) {
        CellKind entry = kind.legendEntry;
        Texture source = faceOf(kind, orientation, textures);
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
        boolean isGrid = entry != null && entry.hasViews() && source.width() >= VIEW_COUNT;
        if (entry != null && isGrid) {
            int squareRows = VIEW_COUNT * source.height() % source.width() == 0
                    ? VIEW_COUNT * source.height() / source.width()
                    : 1;
            frameCount = Math.min(source.height(), entry.frames().orElse(squareRows));
        }
        SpriteTexture prepared = spriteCache.find(source, frameCount, isGrid);
        if (pass == Pass.KEEP_CACHED) {
            return;
        }
        if (prepared == null) {
            prepared = spriteCache.claim(source, frameCount, isGrid);
            prepared.fill(
                    isGrid
                            ? generator.startGrid(source, VIEW_COUNT, frameCount)
                            : generator.startTransparent(source, frameCount),
                    look.hasMipmaps());
        }
        sprites[kind.symbol] = prepared;
    }

    private void updateGround(Kind kind, Textures textures, Pass pass) {
        CellKind entry = kind.legendEntry;
        Texture floor = floorOf(kind, textures);
        Texture ceiling = ceilingOf(kind, textures);
        if (kind.isOpenToSky) {
            ceiling = floor; // The sky is painted over it.
        }
        boolean isSameSize = floor.width() == ceiling.width() && floor.height() == ceiling.height();
        boolean isPaired = (isSameSize || Math.min(texelCount(floor), texelCount(ceiling)) == 1)
                && (entry == null || Math.max(texelCount(floor), texelCount(ceiling)) <= MAX_PAIRED_TEXELS);
        GroundTexture lower = pairOf(floor, isPaired ? ceiling : floor, pass);
        GroundTexture upper = isPaired ? lower : pairOf(ceiling, ceiling, pass);
        if (lower != null && upper != null) {
            grounds[kind.symbol].set(lower, upper);
        }
    }

    /** Returns null only in the first pass, if the pair is not in the cache. */
    private @Nullable GroundTexture pairOf(Texture lower, Texture upper, Pass pass) {
        GroundTexture prepared = groundCache.find(lower, 1, upper);
        if (prepared == null && pass == Pass.PREPARE_MISSING) {
            prepared = groundCache.claim(lower, 1, upper);
            prepared.fill(generator.startOpaque(lower, 1), secondGenerator.startOpaque(upper, 1), look.hasMipmaps());
        }
        return prepared;
    }

    static Texture faceOf(Kind kind, int orientation, Textures textures) {
        Surface surface = kind.isDoor() ? Surface.DOOR : Face.wallSurface(orientation);
        return kind.legendEntry == null ? textures.get(surface) : textures.of(kind.legendEntry);
    }

    static Texture floorOf(Kind floor, Textures textures) {
        return floor.legendEntry == null ? textures.get(Surface.FLOOR) : textures.of(floor.legendEntry);
    }

    static Texture ceilingOf(Kind floor, Textures textures) {
        return floor.legendEntry == null ? textures.get(Surface.CEILING) : textures.ceilingOf(floor.legendEntry);
    }

    private static int texelCount(Texture texture) {
        return texture.width() * texture.height();
    }
}
