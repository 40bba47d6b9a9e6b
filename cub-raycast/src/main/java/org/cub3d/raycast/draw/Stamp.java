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
    private double left;
    private double top;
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
    public void place(int frame, double left, double top, double size) {
        this.frame = frame;
        this.left = left;
        this.top = top;
        this.size = size;
    }

    /** Paints the part of the square that lies in some columns. */
    public void paint(int from, int to) {
        double texelsAcross = image.width / size;
        double texelsDown = image.height / size;
        for (int column = from; column < to; column++) {
            textureX[column] =
                    frame * image.width + Math.min(image.width - 1, (int) ((column + 0.5 - left) * texelsAcross));
        }
        int sampledY = -1;
        int bottom = Math.min(height, firstPixelFrom(top + size));
        for (int y = Math.max(0, firstPixelFrom(top)); y < bottom; y++) {
            int textureY = Math.min(image.height - 1, (int) ((y + 0.5 - top) * texelsDown));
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
