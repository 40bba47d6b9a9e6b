package org.cub3d.raycast.paint.pixel;

/**
 * Adjacent columns of one flat wall, as {@link PixelLoops#drawWall} needs them. The arrays of ints are indexed by
 * column. In a row pair, a column shows the texel pair at
 *
 * <pre>texelStarts[column] + ((horizonPosition + halfPixels * texelSteps[column]) >>> fractionBits)</pre>
 */
public final class WallRun {
    public int from;
    public int to;

    /** The texture, as {@link PixelPair}s. */
    public long[] pairs = new long[0];

    /** The same texture stored row by row, as {@code WallTexture} describes. It is empty if there is no such copy. */
    public int[] rows = new int[0];

    public int rowStride;
    public int lastRow;

    /** The fixed-point position of the horizon within a column's first texel. */
    public int horizonPosition;

    public int fractionBits;

    /** How many row pairs each column covers. Along a run, this only grows or only shrinks. */
    public final int[] rowPairCounts;

    public final int[] texelXs;
    public final int[] texelStarts;
    public final int[] texelSteps;

    /** Read only if there is fog or light. */
    public final int[] visibilities;

    /** Each column's {@link Tint}, which is read only if {@link #isLit} is true. */
    public final int[] tints;

    public boolean isLit;

    public final FogVisibility fog;
    public final Scratch scratch;

    public WallRun(
            int[] rowPairCounts,
            int[] texelXs,
            int[] texelStarts,
            int[] texelSteps,
            int[] visibilities,
            int[] tints,
            FogVisibility fog,
            Scratch scratch) {
        this.rowPairCounts = rowPairCounts;
        this.texelXs = texelXs;
        this.texelStarts = texelStarts;
        this.texelSteps = texelSteps;
        this.visibilities = visibilities;
        this.tints = tints;
        this.fog = fog;
        this.scratch = scratch;
    }

    /** Drops the columns that do not reach a row pair, and returns true if any is left. */
    public boolean shrinkTo(int rowPair) {
        while (from < to && rowPairCounts[to - 1] <= rowPair) {
            to--;
        }
        while (from < to && rowPairCounts[from] <= rowPair) {
            from++;
        }
        return from < to;
    }
}
