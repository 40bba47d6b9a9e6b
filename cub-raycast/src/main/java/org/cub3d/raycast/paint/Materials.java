package org.cub3d.raycast.paint;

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
 * The look of each kind of cell, as sheets. A frame only indexes these tables, so the number of kinds costs it nothing.
 */
final class Materials {
    private static final int WAYS = 4;
    private static final int MOST_FRACTION_BITS = 24;

    final GroundSheet floor = new GroundSheet();

    /** The same sheet as {@link #floor}, unless the two textures differ in size. */
    GroundSheet ceiling = floor;

    /** A position down a wall's texture is fixed-point, with as many bits of fraction as the tallest one leaves. */
    int fractionBits;

    private final Look look;
    private final GroundSheet separateCeiling = new GroundSheet();
    private final WallSheet[] walls = new WallSheet[Kinds.COUNT * WAYS];
    private final SpriteSheet[] sprites = new SpriteSheet[Kinds.COUNT];
    private final SheetCache<WallSheet> wallSheets = new SheetCache<>(WallSheet::new);
    private final SheetCache<SpriteSheet> spriteSheets = new SheetCache<>(SpriteSheet::new);
    private final MipChain chain = new MipChain();
    private final MipChain otherChain = new MipChain();
    private @Nullable Texture floorTexture;
    private @Nullable Texture ceilingTexture;

    Materials(Look look) {
        this.look = look;
    }

    WallSheet wall(Kind kind, int face) {
        return walls[kind.symbol * WAYS + Face.way(face)];
    }

    SpriteSheet sprite(char symbol) {
        return sprites[symbol];
    }

    /**
     * The first pass only keeps the sheets that are still wanted, so that the second fills none of them with another.
     */
    void bind(Kinds kinds, Textures textures) {
        wallSheets.releaseAll();
        spriteSheets.releaseAll();
        fractionBits = MOST_FRACTION_BITS;
        for (int pass = 0; pass < 2; pass++) {
            for (char symbol = ' '; symbol < Kinds.COUNT; symbol++) {
                Kind kind = kinds.of(symbol);
                if (kind.isSprite()) {
                    bindSprite(kind, textures, pass > 0);
                }
                for (int way = 0; way < WAYS && (kind.stopsRays || kind.isDoor()); way++) {
                    bindWall(kind, way, textures, pass > 0);
                }
            }
        }
        bindGround(textures.get(Surface.FLOOR), textures.get(Surface.CEILING));
    }

    private void bindWall(Kind kind, int way, Textures textures, boolean fills) {
        CellKind line = kind.line;
        Texture texture =
                line != null ? textures.of(line) : textures.get(kind.isDoor() ? Surface.DOOR : Face.wallSurface(way));
        int frames = line == null ? 1 : line.frames().orElse(1);
        boolean shaded = look.hasShading() && Face.isMetAlongX(way);
        int variant = shaded ? -frames : frames;
        WallSheet sheet = wallSheets.find(texture, variant);
        if (sheet == null && fills) {
            sheet = wallSheets.claim(texture, variant);
            chain.start(texture, frames, false);
            sheet.fill(chain, shaded, look.hasMipmaps());
        }
        if (sheet != null) {
            walls[kind.symbol * WAYS + way] = sheet;
        }
        fractionBits = Math.min(fractionBits, Integer.numberOfLeadingZeros(texture.height()) - 1);
    }

    private void bindSprite(Kind kind, Textures textures, boolean fills) {
        CellKind line = kind.line;
        Texture texture = line != null ? textures.of(line) : textures.get(Surface.SPRITE);
        int frames = line == null ? texture.frameCount() : line.frames().orElse(texture.frameCount());
        SpriteSheet sheet = spriteSheets.find(texture, frames);
        if (sheet == null && fills) {
            sheet = spriteSheets.claim(texture, frames);
            chain.start(texture, frames, true);
            sheet.fill(chain, look.hasMipmaps());
        }
        if (sheet != null) {
            sprites[kind.symbol] = sheet;
        }
    }

    @SuppressWarnings("ReferenceEquality") // Comparing texels would cost as much as copying them.
    private void bindGround(Texture below, Texture above) {
        if (below == floorTexture && above == ceilingTexture) {
            return;
        }
        floorTexture = below;
        ceilingTexture = above;
        boolean areAlike = isColor(below)
                || isColor(above)
                || (below.width() == above.width() && below.height() == above.height());
        ceiling = areAlike ? floor : separateCeiling;
        fillGround(floor, below, areAlike ? above : below);
        if (!areAlike) {
            fillGround(ceiling, above, above);
        }
    }

    private void fillGround(GroundSheet sheet, Texture below, Texture above) {
        chain.start(below, 1, false);
        otherChain.start(above, 1, false);
        sheet.fill(chain, otherChain, look.hasMipmaps());
    }

    private static boolean isColor(Texture texture) {
        return texture.width() == 1 && texture.height() == 1;
    }
}
