package org.cub3d.raycast.paint.pixel;

import java.util.Arrays;

/**
 * A {@link PixelPatch} of an upright face, as {@link PixelLoops#drawFace} needs it. The arrays are indexed by column.
 * In a row, a column shows the texture at the height {@code origin + halfPixels(row) * steps[column]}. That is an
 * unsigned 32-bit fraction, counted down from the texture's top, so int overflow repeats the texture.
 */
public final class FaceRun {
    /** What the vector loops need to know of a few adjacent columns. */
    public static final class Block {
        public int column;

        /** The lanes before this one belong to the block before as well. */
        public int firstNewLane;

        // The rows that any of its columns has, and those that all of them have.
        public int top;
        public int bottom;
        public int firstWholeRow;
        public int endWholeRow;

        public int minStep;
        public int maxStep;

        public void survey(FaceRun face, int from, int width) {
            column = from;
            top = Integer.MAX_VALUE;
            endWholeRow = Integer.MAX_VALUE;
            minStep = Integer.MAX_VALUE;
            bottom = 0;
            firstWholeRow = 0;
            maxStep = Integer.MIN_VALUE;
            for (int each = from; each < from + width; each++) {
                top = Math.min(top, face.patch.tops[each]);
                firstWholeRow = Math.max(firstWholeRow, face.patch.tops[each]);
                bottom = Math.max(bottom, face.patch.bottoms[each]);
                endWholeRow = Math.min(endWholeRow, face.patch.bottoms[each]);
                minStep = Math.min(minStep, face.steps[each]);
                maxStep = Math.max(maxStep, face.steps[each]);
            }
        }
    }

    /** No vector is narrower than this. */
    private static final int MIN_BLOCK_WIDTH = 2;

    public final PixelPatch patch;
    public final Texels texels = new Texels();
    public final int[] texelXs;
    public final int[] steps;
    public int origin;

    /** How far below the horizon the centre of row 0 is, in half pixels. */
    public int halfPixelsOfRowZero;

    /** False if there is neither light nor fog. The tints and the visibilities are then not filled in. */
    public boolean isTinted;

    public final int[] tints;
    public final int[] visibilities;
    public int fogColor;

    // The frame.
    public int[] pixels = new int[0];
    public int width;

    public final Scratch scratch;
    public final Block[] blocks;
    final PixelPatch.SpanPainter scalarSpans = (row, from, to) -> ScalarBoxes.drawFaceSpan(this, row, from, to);

    public FaceRun(PixelPatch patch, Scratch scratch) {
        this.patch = patch;
        this.scratch = scratch;
        this.blocks = new Block[patch.tops.length / MIN_BLOCK_WIDTH];
        Arrays.setAll(blocks, i -> new Block());
        this.texelXs = new int[patch.tops.length];
        this.steps = new int[patch.tops.length];
        this.tints = new int[patch.tops.length];
        this.visibilities = new int[patch.tops.length];
    }

    public int halfPixels(int row) {
        return halfPixelsOfRowZero + 2 * row;
    }

    public int texelAt(int column, int row) {
        int y = Texels.at(origin + halfPixels(row) * steps[column], texels.height, Texels.spareBits(texels.height));
        return texels.array[texels.first + y * texels.width + texelXs[column]];
    }
}
