package org.cub3d.raycast.draw;

/**
 * Scales a {@link Cutout} onto a square of the frame. Each texel row is sampled once, into a line buffer and a list of
 * its visible stretches, and copied to every line of pixels that shows it.
 */
public final class Stamp {
    private final Cutout image;
    private final int[] textureX;
    private final int[] line;
    /** Pairs of columns: where a visible stretch starts, and where it ends. */
    private final int[] stretches;

    private int stretchEnds;
    private boolean lineIsOpaque;
    private int[] pixels = new int[0];
    private int width;
    private int height;
    private int frame;
    private double centreX;
    private double centreY;
    private double size;

    public Stamp(Cutout image, int widestFrame) {
        this.image = image;
        this.textureX = new int[widestFrame];
        this.line = new int[widestFrame];
        this.stretches = new int[widestFrame + 1];
    }

    /** The first pixel whose centre is at or past a coordinate. */
    static int firstPixelFrom(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    public void drawInto(int[] pixels, int width, int height) {
        this.pixels = pixels;
        this.width = width;
        this.height = height;
    }

    /** Chooses an animation frame, and the square that it fills, which may reach outside the picture. */
    public void place(int frame, double centreX, double centreY, double size) {
        this.frame = frame;
        this.centreX = centreX;
        this.centreY = centreY;
        this.size = size;
    }

    /** Paints the part of the square that lies in some columns. */
    public void paint(int from, int to) {
        double texelsAcross = image.width / size;
        double texelsDown = image.height / size;
        for (int column = from; column < to; column++) {
            textureX[column] = frame * image.width + texelAt(column + 0.5 - centreX, texelsAcross, image.width);
        }
        double left = centreX - size / 2;
        int sampledY = -1;
        int bottom = Math.min(height, firstPixelFrom(centreY + size / 2));
        for (int y = Math.max(0, firstPixelFrom(centreY - size / 2)); y < bottom; y++) {
            int textureY = texelAt(y + 0.5 - centreY, texelsDown, image.height);
            if (textureY != sampledY) {
                // A column to spare on each side, so that rounding cannot lose a texel.
                double first = left + image.firstVisible(frame, textureY) / texelsAcross - 1;
                double end = left + image.endOfVisible(frame, textureY) / texelsAcross + 1;
                sample(textureY, Math.max(from, firstPixelFrom(first)), Math.min(to, firstPixelFrom(end)));
                sampledY = textureY;
            }
            copyLineTo(y * width);
        }
    }

    /** Measured from the centre, so that a pixel right on the horizon gets the same texel at every size. */
    private static int texelAt(double pixelsFromCentre, double texelsPerPixel, int side) {
        return Math.min(side - 1, (int) (0.5 * side + pixelsFromCentre * texelsPerPixel));
    }

    private void sample(int textureY, int from, int to) {
        int ends = 0;
        int commonBits = -1;
        boolean inStretch = false;
        for (int column = from; column < to; column++) {
            int texel = image.texture.texel(textureX[column], textureY);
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
    }

    private void copyLineTo(int lineStart) {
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
