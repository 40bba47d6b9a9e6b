package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.paint.pixel.FogBlender;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.texture.WallTexture;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;

/**
 * Paints a slice by looking up a texel for every pair of pixels. It can paint any slice, and is the faster of the two
 * wall painters for distant walls, whose texels are about as small as pixels.
 */
public final class FarWallPainter {
    /** A slice must be about this wide to repay the set-up of a vectorised loop. A narrower one is drawn by columns. */
    private static final int MIN_WIDTH_FOR_ROWS = 32;

    private final Canvas canvas;
    private final FogBlender fog;
    private final TextureTable textures;
    private final WallColumns columns;
    private final Scratch scratch;

    public FarWallPainter(View view, TextureTable textures, WallColumns columns, Scratch scratch) {
        this.canvas = view.canvas;
        this.fog = view.fog;
        this.textures = textures;
        this.columns = columns;
        this.scratch = scratch;
    }

    /** Paints the part of a slice that lies in a strip of row pairs. */
    public void paint(Slice slice, int firstPair, int endPair) {
        for (int rowPair = firstPair; rowPair < endPair && slice.shrinkTo(rowPair, columns.rowPairCounts); rowPair++) {
            if (fog.isOn() || endPair > canvas.completeRowPairCount()) {
                paintRowPairBuffered(slice, rowPair);
            } else if (slice.to - slice.from >= MIN_WIDTH_FOR_ROWS) {
                paintRowPairDirectly(slice, rowPair);
            } else {
                for (int column = slice.from; column < slice.to; column++) {
                    paintColumn(slice.texture, column, rowPair, Math.min(endPair, columns.rowPairCounts[column]));
                }
                return;
            }
        }
    }

    /** The general case. The buffers let it add fog, and skip a row that pitch has moved out of the frame. */
    private void paintRowPairBuffered(Slice slice, int rowPair) {
        int[] upper = scratch.upperRow;
        int[] lower = scratch.lowerRow;
        findTexels(slice, rowPair);
        PixelLoops.fetchPairs(slice.texture.pairs(), scratch.texelIndices, upper, 0, lower, 0, slice.from, slice.to);
        if (fog.isOn()) {
            PixelLoops.addFogByColumn(lower, fog.color(), columns.visibilities, slice.from, slice.to);
            PixelLoops.addFogByColumn(upper, fog.color(), columns.visibilities, slice.from, slice.to);
        }
        canvas.copyRowPair(rowPair, upper, lower, slice.from, slice.to);
    }

    private void paintRowPairDirectly(Slice slice, int rowPair) {
        findTexels(slice, rowPair);
        PixelLoops.fetchPairs(
                slice.texture.pairs(),
                scratch.texelIndices,
                canvas.pixels(),
                canvas.upperRowStart(rowPair),
                canvas.pixels(),
                canvas.lowerRowStart(rowPair),
                slice.from,
                slice.to);
    }

    private void findTexels(Slice slice, int rowPair) {
        int fractionBits = textures.wallFractionBits();
        PixelLoops.findWallTexels(
                columns.texelStarts,
                columns.texelSteps,
                slice.texture.horizonPosition(fractionBits),
                canvas.halfPixelsFromHorizon(rowPair),
                fractionBits,
                scratch.texelIndices,
                slice.from,
                slice.to);
    }

    private void paintColumn(WallTexture texture, int column, int firstPair, int endPair) {
        int fractionBits = textures.wallFractionBits();
        int stepPerHalfPixel = columns.texelSteps[column];
        PixelLoops.drawWallColumn(
                texture.pairs(),
                columns.texelStarts[column],
                texture.horizonPosition(fractionBits) + canvas.halfPixelsFromHorizon(firstPair) * stepPerHalfPixel,
                2 * stepPerHalfPixel,
                fractionBits,
                canvas.pixels(),
                canvas.width(),
                canvas.upperRowStart(firstPair) + column,
                canvas.lowerRowStart(firstPair) + column,
                canvas.lowerRowStart(endPair) + column);
    }
}
