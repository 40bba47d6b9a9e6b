package org.cub3d.raycast.paint.pixel;

/**
 * A span of a level surface, as {@link PixelLoops#drawPlane} needs it. As in a {@link GroundRun}, column {@code c}
 * shows the point {@code (startX + c * stepX, startY + c * stepY)}, in unsigned 32-bit fractions of a cell.
 */
public final class PlaneSpan {
    public int from;
    public int to;
    public int startX;
    public int startY;
    public int stepX;
    public int stepY;
    public final Texels texels = new Texels();

    /** If this is false, only the fog of the ramps is filled in. */
    public boolean isLit;

    public final LightRamps ramps;

    // The frame, and the index in it of the row's column 0.
    public int[] pixels = new int[0];
    public int rowStart;

    public final Scratch scratch;

    public PlaneSpan(int maxWidth, Scratch scratch) {
        this.scratch = scratch;
        this.ramps = new LightRamps(2 * maxWidth / LightRamps.BLOCK_WIDTH + 2, scratch);
    }
}
