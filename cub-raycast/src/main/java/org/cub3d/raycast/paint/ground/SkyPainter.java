package org.cub3d.raycast.paint.ground;

import org.cub3d.format.Texture;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.pixel.Channels;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.Compass;

/**
 * Paints runs of sky. The panorama is infinitely far away, so a pixel's texel depends only on its direction: the
 * column chooses the texel's x, and the row its y. Several rows of pixels show one row of texels, which is scaled once.
 */
public final class SkyPainter {
    private final View view;
    private final TextureTable textures;

    /** For each column, the angle from the camera's heading to its ray, in turns from 0 to 1. */
    private final double[] angles;

    // What the angles were computed for.
    private double focalLength;
    private int frameWidth;

    private final int[] texelXs;

    /** One row of texels, scaled. Only the columns from {@link #scaledFrom} up to {@link #scaledTo} are filled in. */
    private final int[] scaledRow;

    private int scaledTexelY;
    private int scaledFrom;
    private int scaledTo;

    public SkyPainter(View view, TextureTable textures, int maxWidth) {
        this.view = view;
        this.textures = textures;
        this.angles = new double[maxWidth];
        this.texelXs = new int[maxWidth];
        this.scaledRow = new int[maxWidth];
    }

    /** Gets ready to paint the columns of a band. */
    public void startFrame(int from, int to) {
        if (view.focalLength() != focalLength || view.canvas.width() != frameWidth) {
            focalLength = view.focalLength();
            frameWidth = view.canvas.width();
            for (int column = from; column < to; column++) {
                angles[column] = Compass.headingOf(view.slope(column), -1) / 360;
            }
        }
        int width = textures.sky().width();
        double heading = view.heading() / 360;
        for (int column = from; column < to; column++) {
            int texelX = (int) ((heading + angles[column]) * width);
            texelXs[column] = Math.min(width - 1, texelX < width ? texelX : texelX - width);
        }
        scaledTexelY = -1;
    }

    /** Paints a range of columns in a row of the frame. */
    public void paint(int row, int from, int to) {
        int height = textures.sky().height();
        double aboveHorizon = -0.5 * view.canvas.halfPixelsBelowHorizon(row) / focalLength;
        int texelY = Math.max(0, Math.min(height - 1, (int) ((1 - aboveHorizon) * height)));
        if (texelY != scaledTexelY) {
            scaledTexelY = texelY;
            scaledFrom = from;
            scaledTo = from;
        }
        scale(from, scaledFrom);
        scale(scaledTo, to);
        scaledFrom = Math.min(scaledFrom, from);
        scaledTo = Math.max(scaledTo, to);
        System.arraycopy(scaledRow, from, view.canvas.pixels(), row * frameWidth + from, to - from);
        view.canvas.writeDepthAndLabel(
                row * frameWidth + from, row * frameWidth + to, Float.POSITIVE_INFINITY, Labels.SKY);
    }

    private void scale(int from, int to) {
        Texture sky = textures.sky();
        for (int column = from; column < to; column++) {
            scaledRow[column] = Channels.ALPHA | sky.texel(texelXs[column], scaledTexelY);
        }
    }
}
