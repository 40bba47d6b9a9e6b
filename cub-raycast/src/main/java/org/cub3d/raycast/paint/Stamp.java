package org.cub3d.raycast.paint;

import java.util.Arrays;
import org.cub3d.raycast.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Scales a picture of a {@link SpriteSheet} onto a square of the frame. Each texel row is sampled once, into a line and
 * a list of its visible stretches, and copied to every line of pixels that shows it.
 */
public final class Stamp {
    private final int[] textureX;
    private final int[] line;

    /** Pairs of columns: where a visible stretch starts, and where it ends. */
    private final int[] stretches;

    private int stretchEnds;
    private boolean lineIsOpaque;

    private SpriteSheet sheet = new SpriteSheet();
    private int firstRow;
    private double centreX;
    private double centreY;
    private double size;

    /** Null for what is drawn over the world, and not in it. */
    private @Nullable View view;

    private double depth;
    private int label;

    public Stamp(int widestFrame) {
        this.textureX = new int[widestFrame];
        this.line = new int[widestFrame];
        this.stretches = new int[widestFrame + 1];
    }

    /** Chooses a picture, and the square that it fills, which may reach outside the frame. */
    public void place(SpriteSheet pictures, int picture, double centreX, double centreY, double size) {
        this.sheet = pictures;
        this.firstRow = picture * pictures.height;
        this.centreX = centreX;
        this.centreY = centreY;
        this.size = size;
    }

    /** Puts it in the world: in the fog, and among the depths and labels. */
    void observe(View view, double depth, int label) {
        this.view = view;
        this.depth = depth;
        this.label = label;
    }

    int left() {
        return firstPixelFrom(centreX - size / 2);
    }

    int right() {
        return firstPixelFrom(centreX + size / 2);
    }

    boolean covers(int x, int y) {
        boolean isInside = x >= left()
                && x < right()
                && y >= firstPixelFrom(centreY - size / 2)
                && y < firstPixelFrom(centreY + size / 2);
        return isInside
                && sheet.texels[
                                (firstRow + texelAt(y + 0.5 - centreY, sheet.height / size, sheet.height)) * sheet.width
                                        + texelAt(x + 0.5 - centreX, sheet.width / size, sheet.width)]
                        != 0;
    }

    /** Paints the part of the square that lies in some columns. */
    public void paint(Frame frame, int from, int to) {
        double texelsAcross = sheet.width / size;
        double texelsDown = sheet.height / size;
        for (int column = from; column < to; column++) {
            textureX[column] = texelAt(column + 0.5 - centreX, texelsAcross, sheet.width);
        }
        double left = centreX - size / 2;
        int sampledRow = -1;
        int bottom = Math.min(frame.height(), firstPixelFrom(centreY + size / 2));
        for (int y = Math.max(0, firstPixelFrom(centreY - size / 2)); y < bottom; y++) {
            int row = firstRow + texelAt(y + 0.5 - centreY, texelsDown, sheet.height);
            if (row != sampledRow) {
                // A column to spare on each side, so that rounding cannot lose a texel.
                double first = left + sheet.firstVisible[row] / texelsAcross - 1;
                double end = left + sheet.endOfVisible[row] / texelsAcross + 1;
                sample(row, Math.max(from, firstPixelFrom(first)), Math.min(to, firstPixelFrom(end)));
                sampledRow = row;
            }
            copyLineTo(frame.pixels(), y * frame.width());
        }
    }

    /** The first pixel whose centre is at or past a coordinate. */
    private static int firstPixelFrom(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    /** Measured from the centre, so that a pixel right on the horizon gets the same texel at every size. */
    private static int texelAt(double pixelsFromCentre, double texelsPerPixel, int side) {
        return Math.min(side - 1, (int) (0.5 * side + pixelsFromCentre * texelsPerPixel));
    }

    private void sample(int row, int from, int to) {
        int[] texels = sheet.texels;
        int rowStart = row * sheet.width;
        int ends = 0;
        int commonBits = -1;
        boolean inStretch = false;
        for (int column = from; column < to; column++) {
            int texel = texels[rowStart + textureX[column]];
            boolean visible = texel != 0;
            if (visible != inStretch) {
                stretches[ends++] = column;
                inStretch = visible;
            }
            line[column] = texel;
            commonBits &= visible ? texel : -1;
        }
        if (inStretch) {
            stretches[ends++] = to;
        }
        stretchEnds = ends;
        lineIsOpaque = commonBits >>> 24 == 0xFF;
        if (view != null && view.haze.isOn && ends > 0) {
            view.haze.mixLine(line, stretches[0], stretches[ends - 1], view.haze.clearness(depth));
        }
    }

    private void copyLineTo(int[] pixels, int lineStart) {
        for (int i = 0; i < stretchEnds; i += 2) {
            int from = stretches[i];
            int to = stretches[i + 1];
            if (lineIsOpaque) {
                System.arraycopy(line, from, pixels, lineStart + from, to - from);
            } else {
                for (int column = from; column < to; column++) {
                    pixels[lineStart + column] = blend(line[column], pixels[lineStart + column]);
                }
            }
            if (view != null && view.depths != null) {
                Arrays.fill(view.depths, lineStart + from, lineStart + to, (float) depth);
            }
            if (view != null && view.labels != null) {
                Arrays.fill(view.labels, lineStart + from, lineStart + to, label);
            }
        }
    }

    private static int blend(int texel, int behind) {
        int alpha = texel >>> 24;
        int mixed = 0xFF;
        for (int shift = 16; shift >= 0; shift -= 8) {
            mixed = mixed << 8
                    | ((texel >> shift & 0xFF) * alpha + (behind >> shift & 0xFF) * (0xFF - alpha) + 127) / 0xFF;
        }
        return mixed;
    }
}
