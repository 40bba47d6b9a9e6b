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

/** Joins each chain of pieces into a {@link PixelPatch}, chooses its texture, light and label, and has it painted. */
public final class PatchPainter {
    private final WorldState world;
    private final Tiles tiles;
    private final View view;
    private final BoxTextures textures;
    private final Pieces pieces;
    private final CellLight light;
    private final PixelPatch patch;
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
        this.patch = new PixelPatch(maxWidth, maxHeight);
        Scratch scratch = new Scratch(maxWidth);
        this.facePainter = new FacePainter(view, light, patch, scratch);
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
        for (int i = 0; i < pieces.size(); i++) {
            Piece first = pieces.get(i);
            if (first.startsPatch) {
                join(i);
                paintPatch(first);
            }
        }
    }

    private void join(int firstIndex) {
        patch.from = pieces.get(firstIndex).column;
        patch.to = patch.from;
        for (int i = firstIndex; i != Piece.NONE; i = pieces.get(i).next) {
            Piece piece = pieces.get(i);
            patch.tops[patch.to] = piece.top;
            patch.bottoms[patch.to] = piece.bottom;
            facePainter.depths[patch.to++] = piece.depth;
        }
    }

    private void paintPatch(Piece first) {
        if (first.part == BoxPart.SKY) {
            paintSky();
            return;
        }
        if (view.isLit()) {
            moveLightTo(first);
        }
        BoxTexture texture = textureOf(first);
        sawAnimation |= texture.frameCount() > 1;
        if (first.part.isUpright()) {
            double leftEdge = first.part == BoxPart.DOOR
                    ? Face.leftEdge(first.face, world)
                    : Face.leftEdgeOfCell(first.face, tiles);
            facePainter.paint(first, leftEdge, texture, labelOf(first));
        } else {
            planePainter.use(first.height, texture, labelOf(first));
            patch.forEachSpan(planePainter);
        }
    }

    private void moveLightTo(Piece piece) {
        if (piece.isOutdoors()) {
            light.moveOutdoors();
        } else if (piece.part == BoxPart.DOOR) {
            light.moveInFrontOf(piece.face);
        } else {
            int cell = piece.part.isUpright() ? Face.cellInFront(piece.face, tiles) : Face.cell(piece.face);
            light.moveTo(tiles.x(cell), tiles.y(cell));
        }
    }

    private BoxTexture textureOf(Piece piece) {
        int cell = Face.cell(piece.face);
        int orientation = Face.orientation(piece.face);
        Kind floor = tiles.floor(cell);
        return switch (piece.part) {
            case WALL ->
                textures.face(piece.isOutdoors() ? tiles.kind(cell) : Face.visibleKind(piece.face, world), orientation);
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

    private int labelOf(Piece piece) {
        int cell = Face.cell(piece.face);
        return switch (piece.part) {
            case WALL, DOOR, WALL_TOP, DOOR_TOP -> tiles.kind(cell).symbol;
            case LINTEL, UNDER_LINTEL -> world.terrain.lintelAt(cell).symbol;
            case FLOOR, RISER -> tiles.floor(cell).symbol;
            case CEILING, ROOF_SIDE, ROOF_TOP -> Labels.CEILING;
            case SKY -> Labels.SKY;
        };
    }

    private void paintSky() {
        if (!world.scene().hasSky()) {
            patch.forEachSpan(blackSpans);
            return;
        }
        if (!isSkyReady) {
            skyPainter.startFrame(bandFrom, bandTo);
            isSkyReady = true;
        }
        patch.forEachSpan(skySpans);
    }

    private void paintBlack(int row, int from, int to) {
        int rowStart = row * view.canvas.width();
        Arrays.fill(view.canvas.pixels(), rowStart + from, rowStart + to, Channels.ALPHA);
        view.canvas.writeDepthAndLabel(rowStart + from, rowStart + to, Float.POSITIVE_INFINITY, Labels.SKY);
    }

    /** Returns the label of a pixel of the pieces. */
    public int labelAt(int column, int row) {
        return labelOf(pieces.at(column, row));
    }

    public boolean sawAnimation() {
        return sawAnimation;
    }
}
