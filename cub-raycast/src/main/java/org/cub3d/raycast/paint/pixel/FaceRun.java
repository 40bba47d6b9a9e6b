package org.cub3d.raycast.paint.pixel;

/**
 * A {@link PixelPatch} of an upright face, as {@link PixelLoops#drawFace} needs it. The arrays are indexed by column. In a row,
 * a column shows the texture at the height {@code origin + halfPixels(row) * steps[column]}. That is an unsigned 32-bit
 * fraction, counted down from the texture's top, so int overflow repeats the texture.
 */
public final class FaceRun {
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
    final PixelPatch.SpanPainter scalarSpans = (row, from, to) -> ScalarBoxes.drawFaceSpan(this, row, from, to);

    public FaceRun(PixelPatch patch, Scratch scratch) {
        this.patch = patch;
        this.scratch = scratch;
        this.texelXs = new int[patch.tops.length];
        this.steps = new int[patch.tops.length];
        this.tints = new int[patch.tops.length];
        this.visibilities = new int[patch.tops.length];
    }

    public int halfPixels(int row) {
        return halfPixelsOfRowZero + 2 * row;
    }
}
