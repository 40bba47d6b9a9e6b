package org.cub3d.raycast.paint.pixel;

/**
 * Adjacent columns of floor and ceiling in one row pair, as {@link PixelLoops#drawGround} needs them. Column {@code c}
 * shows the point {@code (startX + c * stepX, startY + c * stepY)}. Those are unsigned 32-bit fractions of a cell, so
 * int overflow makes the texture repeat in every cell.
 */
public final class GroundRun {
    /** The most bits of a fraction that can be multiplied by a texture's side, of up to 4096, within an int. */
    public static final int FRACTION_BITS = 19;

    /** A texture of {@link PixelPair}s, stored row by row. */
    public interface Texels {
        long[] pairs();

        int width();

        int height();
    }

    public int from;
    public int to;
    public int startX;
    public int startY;
    public int stepX;
    public int stepY;

    /** Its lower halves are the floor. */
    public Texels floor;

    /** Its upper halves are the ceiling. If it is the same object as {@link #floor}, one look-up draws both. */
    public Texels ceiling;

    public int fogColor;
    public int visibility;
    public final Scratch scratch;

    public GroundRun(Texels initial, Scratch scratch) {
        this.floor = initial;
        this.ceiling = initial;
        this.scratch = scratch;
    }

    @SuppressWarnings("ReferenceEquality")
    public boolean isShared() {
        return floor == ceiling;
    }
}
