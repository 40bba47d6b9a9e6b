package org.cub3d.raycast.paint.pixel;

/**
 * The light on adjacent columns of one row pair of ground, as {@link PixelLoops#lightGround} needs it. The row is a
 * straight line on the map, and light that is interpolated between a cell's corners is a quadratic along any line. So
 * the columns are split into <em>ramps</em>, in each of which a channel's {@linkplain Tint multiplier} is
 *
 * <pre>(constant + t * (linear + t * square)) >>> FRACTION_BITS, where t = column - origin</pre>
 *
 * <p>A ramp's origin depends only on its columns, and not on where a band starts. That keeps the rounding, and so the
 * pixels, the same for any number of threads. The terms may overflow, but their sum is always in range.
 */
public final class LightRamps {
    public static final int FRACTION_BITS = 22;

    /** The constant, linear and square terms of red, then those of green, then those of blue. */
    public static final int TERMS_PER_RAMP = 9;

    /**
     * A ramp must lie within one block of this many columns. Further from the origin, the terms would lose precision.
     */
    public static final int BLOCK_WIDTH = 1024;

    /** Ramp {@code n} has the columns from {@code bounds[n]} up to {@code bounds[n + 1]}. */
    public final int[] bounds;

    public final int[] terms;
    public int count;

    public int fogColor;
    public int visibility;

    public final Scratch scratch;

    public LightRamps(int maxCount, Scratch scratch) {
        this.bounds = new int[maxCount + 1];
        this.terms = new int[maxCount * TERMS_PER_RAMP];
        this.scratch = scratch;
    }

    /** Returns the origin of a ramp that includes a column, which is the middle of that column's block. */
    public static int originOf(int column) {
        return (column & -BLOCK_WIDTH) + BLOCK_WIDTH / 2;
    }

    /** Lights and fogs the pixel in one column of a ramp. */
    public int light(int ramp, int column, int pixel) {
        int t = column - originOf(column);
        int first = ramp * TERMS_PER_RAMP;
        return Tint.apply(
                pixel,
                Tint.of(multiplier(first, t), multiplier(first + 3, t), multiplier(first + 6, t)),
                fogColor,
                visibility);
    }

    private int multiplier(int first, int t) {
        return (terms[first] + t * (terms[first + 1] + t * terms[first + 2])) >>> FRACTION_BITS;
    }
}
