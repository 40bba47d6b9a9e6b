package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.texture.WallTexture;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;

/**
 * Paints a slice by rewriting only the pixels that differ from the previous row. It keeps the current row pair in two
 * buffers, updates them, and copies them to the frame. This is the faster of the two wall painters for close walls,
 * where each texel is several pixels tall and so most of a row is the same as the row before.
 *
 * <p><em>Edge</em> {@code n} is the boundary at which the texture's row {@code n} starts, counting outward from its
 * middle (see {@link WallTexture}). On the screen it is a straight line. As painting moves outward from the horizon,
 * each edge enters the slice at its far end and sweeps toward its near end. The columns that an edge passes between one
 * row pair and the next are the only ones that change, and they lie side by side.
 *
 * <pre>
 *  near end            far end      Each digit is the row of the texture that the pixel shows.
 *   0 0 0 0 0 0 0 0 0 0 0 0         row pair 0
 *   0 0 0 0 0 0 0 0 0 1 1 1         row pair 1: edge 1 enters, and three pixels change
 *   0 0 0 0 0 1 1 1 1 1 1 2         row pair 2: edge 1 passes four more columns, and edge 2 enters
 * </pre>
 */
public final class NearWallPainter {
    // Rough costs, in units of one of the FarWallPainter's look-ups.
    private static final double COST_OF_MOVING_AN_EDGE = 12;
    private static final double COST_OF_CHANGING_A_PIXEL = 2;

    // How many edges can be tracked. Slices that do not fit are left to the FarWallPainter.
    private static final int EDGE_CAPACITY_PER_COLUMN = 8;
    private static final int EXTRA_EDGE_CAPACITY = 4096;

    private final View view;
    private final Canvas canvas;
    private final FogVisibility fog;
    private final TextureTable textures;
    private final WallColumns columns;

    // The pixels of the row pair that each slice painted last, indexed by column.
    private final int[] upperRow;
    private final int[] lowerRow;

    /** For each edge of each slice, the next column that it will pass. */
    private final int[] edgeColumns;

    private int edgeCount;

    public NearWallPainter(View view, TextureTable textures, WallColumns columns) {
        this.view = view;
        this.canvas = view.canvas;
        this.fog = view.fog;
        this.textures = textures;
        this.columns = columns;
        this.upperRow = new int[columns.maxWidth()];
        this.lowerRow = new int[columns.maxWidth()];
        this.edgeColumns = new int[EDGE_CAPACITY_PER_COLUMN * columns.maxWidth() + EXTRA_EDGE_CAPACITY];
    }

    /** Forgets the slices of the last frame. */
    public void clear() {
        edgeCount = 0;
    }

    /** Estimates whether this painter would do less work than the {@link FarWallPainter} in a slice's average row. */
    public boolean isCheaperFor(Slice slice, PixelLoops farLoops) {
        double farTexelsPerPixel = texelsPerPixel(slice.farColumn());
        double nearTexelsPerPixel = texelsPerPixel(slice.nearColumn());
        int width = slice.to - slice.from;
        // Half-way out, the two ends of the slice are this many texel rows apart, so this many edges lie between them.
        double edges = 1 + 0.5 * columns.rowPairCounts[slice.farColumn()] * (farTexelsPerPixel - nearTexelsPerPixel);
        double changedPixels = width * (farTexelsPerPixel + nearTexelsPerPixel) / 2;
        // The vector loops need their own copy of the texture, and texels that are at least a pixel wide.
        int texelsAcross = Math.abs(columns.texelXs[slice.to - 1] - columns.texelXs[slice.from]);
        boolean suitsVectors = slice.texture.rows().length > 0 && texelsAcross <= width;
        double farCost = width * (suitsVectors ? farLoops.wallCost(fog.isOn() || view.isLit()) : 1);
        return COST_OF_MOVING_AN_EDGE * edges + COST_OF_CHANGING_A_PIXEL * changedPixels < farCost;
    }

    private double texelsPerPixel(int column) {
        return 2.0 * columns.texelSteps[column] / (1 << textures.wallFractionBits());
    }

    /** Takes charge of a slice, provided that its texels are at least a pixel tall and there is room for its edges. */
    public void takeIfPossible(Slice slice) {
        int edges = slice.texture.foldedHeight();
        if (texelsPerPixel(slice.farColumn()) <= 1 && edgeCount + edges <= edgeColumns.length) {
            slice.usesNearPainter = true;
            slice.edgeArrayOffset = edgeCount;
            slice.firstActiveEdge = 0;
            slice.endOfActiveEdges = 0;
            edgeCount += edges;
        }
    }

    /** Paints one strip of a slice that this painter took. Strips must come in order, outward from the horizon. */
    public void paint(Slice slice, Strip strip) {
        for (int rowPair = strip.firstPair;
                rowPair < strip.endPair && slice.shrinkTo(rowPair, columns.rowPairCounts);
                rowPair++) {
            moveEdges(slice, rowPair);
            strip.copyFrom(upperRow, lowerRow, rowPair, slice.from, slice.to);
        }
    }

    /** Brings the buffers up to date for a row pair, by moving each active edge as far as it has got. */
    private void moveEdges(Slice slice, int rowPair) {
        WallTexture texture = slice.texture;
        int fractionBits = textures.wallFractionBits();
        int horizon = texture.horizonPosition(fractionBits);
        long halfPixels = canvas.halfPixelsFromHorizon(rowPair);
        int farColumn = slice.farColumn();
        int direction = slice.isFarEndOnRight ? -1 : 1;
        int endColumn = slice.nearColumn() + direction;

        // The far column is the furthest into the texture, so it decides which edges have entered the slice.
        int farTexel = (int) ((horizon + halfPixels * columns.texelSteps[farColumn]) >> fractionBits);
        int lastEdge = Math.min(texture.foldedHeight() - 1, farTexel);
        while (slice.endOfActiveEdges <= lastEdge) {
            edgeColumns[slice.edgeArrayOffset + slice.endOfActiveEdges++] = farColumn;
        }

        for (int edge = slice.firstActiveEdge; edge < slice.endOfActiveEdges; edge++) {
            long edgeFromHorizon = ((long) edge << fractionBits) - horizon;
            int column = edgeColumns[slice.edgeArrayOffset + edge];
            // The slice may have shrunk past the column where this edge stopped.
            column = slice.isFarEndOnRight ? Math.min(column, farColumn) : Math.max(column, farColumn);
            column = sweep(texture.pairs(), edge, column, endColumn, direction, halfPixels, edgeFromHorizon);
            edgeColumns[slice.edgeArrayOffset + edge] = column;
            slice.firstActiveEdge += column == endColumn ? 1 : 0;
        }
    }

    /** Writes an edge's texel to each column that has now reached that edge, and returns the first that has not. */
    private int sweep(
            long[] pairs, int edge, int start, int end, int direction, long halfPixels, long edgeFromHorizon) {
        int[] texelSteps = columns.texelSteps;
        int[] texelStarts = columns.texelStarts;
        int column = start;
        // There is a loop for each direction, because the JIT removes bounds checks only if the stride is a constant.
        if (direction > 0) {
            for (; column < end && halfPixels * texelSteps[column] >= edgeFromHorizon; column++) {
                write(column, pairs[texelStarts[column] + edge]);
            }
        } else {
            for (; column > end && halfPixels * texelSteps[column] >= edgeFromHorizon; column--) {
                write(column, pairs[texelStarts[column] + edge]);
            }
        }
        return column;
    }

    private void write(int column, long pair) {
        long shown = pair;
        if (view.isLit()) {
            shown = Tint.applyToPair(pair, columns.tints[column], fog.colorPair(), columns.visibilities[column]);
        } else if (fog.isOn()) {
            shown = Tint.fogPair(pair, fog.colorPair(), columns.visibilities[column]);
        }
        lowerRow[column] = PixelPair.lower(shown);
        upperRow[column] = PixelPair.upper(shown);
    }
}
