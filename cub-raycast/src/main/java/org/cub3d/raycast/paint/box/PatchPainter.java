package org.cub3d.raycast.paint.box;

import java.util.Arrays;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.ground.SkyPainter;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.Channels;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.texture.BoxTexture;
import org.cub3d.raycast.paint.texture.BoxTextures;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/** Chooses the texture, light and label of each patch, and has it painted. */
public final class PatchPainter {
    private final WorldState world;
    private final Tiles tiles;
    private final View view;
    private final BoxTextures textures;
    private final Pieces pieces;
    private final CellLight light;
    private final PixelPatch pixels;
    private final FacePainter facePainter;
    private final PlanePainter planePainter;
    private final SkyPainter skyPainter;
    private final PixelPatch.SpanPainter skySpans;
    private final PixelPatch.SpanPainter blackSpans = this::paintBlack;

    private int bandFrom;
    private int bandTo;
    private boolean isSkyReady;
    private boolean sawAnimation;

    public PatchPainter(
            WorldState world,
            View view,
            TextureTable textures,
            Pieces pieces,
            CellLight light,
            int maxWidth,
            int maxHeight) {
        this.world = world;
        this.tiles = world.tiles;
        this.view = view;
        this.textures = textures.boxes;
        this.pieces = pieces;
        this.light = light;
        this.pixels = new PixelPatch(maxWidth, maxHeight);
        Scratch scratch = new Scratch(maxWidth);
        this.facePainter = new FacePainter(view, light, pixels, scratch);
        this.planePainter = new PlanePainter(view, light, maxWidth, scratch);
        this.skyPainter = new SkyPainter(view, textures, maxWidth);
        this.skySpans = skyPainter::paint;
    }

    /** Gets ready to paint the columns of a band. */
    public void startFrame(int from, int to) {
        bandFrom = from;
        bandTo = to;
        isSkyReady = false;
        sawAnimation = false;
    }

    /** Paints all the pieces. No two overlap, so the order does not matter. */
    public void paint() {
        for (int i = 0; i < pieces.patchCount(); i++) {
            pieces.gather(pieces.patch(i), pixels, facePainter.depths);
            paintPatch(pieces.patch(i));
        }
    }

    private void paintPatch(BoxPatch patch) {
        if (patch.part == BoxPart.SKY) {
            paintSky();
            return;
        }
        if (view.isLit()) {
            moveLightTo(patch);
        }
        BoxTexture texture = textureOf(patch);
        sawAnimation |= texture.frameCount() > 1;
        if (patch.part.isUpright()) {
            double leftEdge = patch.part == BoxPart.DOOR
                    ? Face.leftEdge(patch.face, world)
                    : Face.leftEdgeOfCell(patch.face, tiles);
            facePainter.paint(patch.face, leftEdge, patch.height, texture, labelOf(patch));
        } else {
            planePainter.use(patch.height, texture, labelOf(patch));
            pixels.forEachSpan(planePainter);
        }
    }

    private void moveLightTo(BoxPatch patch) {
        if (patch.isOutdoors()) {
            light.moveOutdoors();
        } else if (patch.part == BoxPart.DOOR) {
            light.moveInFrontOf(patch.face);
        } else {
            int cell = patch.part.isUpright() ? Face.cellInFront(patch.face, tiles) : Face.cell(patch.face);
            light.moveTo(tiles.x(cell), tiles.y(cell));
        }
    }

    private BoxTexture textureOf(BoxPatch patch) {
        int cell = Face.cell(patch.face);
        int orientation = Face.orientation(patch.face);
        Kind floor = tiles.floor(cell);
        return switch (patch.part) {
            case WALL ->
                textures.face(patch.isOutdoors() ? tiles.kind(cell) : Face.visibleKind(patch.face, world), orientation);
            case DOOR -> textures.face(tiles.kind(cell), orientation);
            case RISER, ROOF_SIDE -> textures.face(tiles.kinds.of(floor.side), orientation);
            case LINTEL -> textures.face(world.terrain.lintelAt(cell), orientation);
            case WALL_TOP, DOOR_TOP -> textures.top(tiles.kind(cell));
            case ROOF_TOP -> textures.top(tiles.kinds.of(floor.side));
            case UNDER_LINTEL -> textures.top(world.terrain.lintelAt(cell));
            case FLOOR -> textures.floor(floor);
            case CEILING -> textures.ceiling(floor);
            case SKY -> throw new IllegalArgumentException("the sky has no such texture");
        };
    }

    private int labelOf(BoxPatch patch) {
        int cell = Face.cell(patch.face);
        return switch (patch.part) {
            case WALL, DOOR, WALL_TOP, DOOR_TOP -> tiles.kind(cell).symbol;
            case LINTEL, UNDER_LINTEL -> world.terrain.lintelAt(cell).symbol;
            case FLOOR, RISER -> tiles.floor(cell).symbol;
            case CEILING, ROOF_SIDE, ROOF_TOP -> Labels.CEILING;
            case SKY -> Labels.SKY;
        };
    }

    private void paintSky() {
        if (!world.scene().hasSky()) {
            pixels.forEachSpan(blackSpans);
            return;
        }
        if (!isSkyReady) {
            skyPainter.startFrame(bandFrom, bandTo);
            isSkyReady = true;
        }
        pixels.forEachSpan(skySpans);
    }

    private void paintBlack(int row, int from, int to) {
        int rowStart = row * view.canvas.width();
        Arrays.fill(view.canvas.pixels(), rowStart + from, rowStart + to, Channels.ALPHA);
        view.canvas.writeDepthAndLabel(rowStart + from, rowStart + to, Float.POSITIVE_INFINITY, Labels.SKY);
    }

    /** Returns the label of a pixel of the pieces. */
    public int labelAt(int column, int row) {
        return labelOf(pieces.patchAt(column, row));
    }

    public boolean sawAnimation() {
        return sawAnimation;
    }
}
