package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.Frame;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.texture.SpriteTexture;
import org.jspecify.annotations.Nullable;

/**
 * Scales one picture of a {@link SpriteTexture} onto a square of the frame, with nearest-neighbour sampling. Each row
 * of texels is scaled once, into a buffer. The visible runs of that buffer are then copied to every row of pixels that
 * shows it.
 */
public final class SpriteBlitter {
    /** For each column, the x of the texel that it shows. */
    private final int[] texelXs;

    /** The scaled row of texels, indexed by column. */
    private final int[] buffer;

    /** Two columns for each visible run in the buffer: its first, and the one after its last. */
    private final int[] runBounds;

    private int runBoundCount;

    // What to draw, and where, in pixels.
    private SpriteTexture texture = new SpriteTexture();
    private int firstTexelRow;
    private double centerX;
    private double centerY;
    private double size;

    public SpriteBlitter(int maxWidth) {
        this.texelXs = new int[maxWidth];
        this.buffer = new int[maxWidth];
        this.runBounds = new int[maxWidth + 1];
    }

    /** Chooses a picture, and the square that it fills. The square may reach outside the frame. */
    public void place(SpriteTexture texture, int picture, double centerX, double centerY, double size) {
        this.texture = texture;
        this.firstTexelRow = picture * texture.height();
        this.centerX = centerX;
        this.centerY = centerY;
        this.size = size;
    }

    /** Returns the square's first column. */
    int left() {
        return firstPixelFrom(centerX - size / 2);
    }

    /** Returns the column after the square's last. */
    int right() {
        return firstPixelFrom(centerX + size / 2);
    }

    int top() {
        return firstPixelFrom(centerY - size / 2);
    }

    int bottom() {
        return firstPixelFrom(centerY + size / 2);
    }

    /** Returns true if a pixel is in the square, and its texel is not fully transparent. */
    boolean covers(int column, int row) {
        if (column < left() || column >= right() || row < top() || row >= bottom()) {
            return false;
        }
        int texelX = texelAt(column + 0.5 - centerX, texture.width() / size, texture.width());
        int texelY = texelAt(row + 0.5 - centerY, texture.height() / size, texture.height());
        return texture.texels()[(firstTexelRow + texelY) * texture.width() + texelX] != 0;
    }

    /** Paints the part of the square that lies in a range of columns, with no fog, depth or label. */
    public void paintOverlay(Frame frame, int from, int to) {
        findTexelXs(from, to);
        paintRows(
                frame.pixels(), frame.width(), from, to, Math.max(0, top()), Math.min(frame.height(), bottom()), null);
    }

    /** Paints a range of columns, each in the rows that the effects leave visible. */
    void paint(int[] pixels, int frameWidth, int from, int to, DepthEffects effects) {
        findTexelXs(from, to);
        effects.clipTo(from, to);
        paintRows(pixels, frameWidth, from, to, effects.firstRow, effects.endRow, effects);
    }

    private void findTexelXs(int from, int to) {
        double texelsPerColumn = texture.width() / size;
        for (int column = from; column < to; column++) {
            texelXs[column] = texelAt(column + 0.5 - centerX, texelsPerColumn, texture.width());
        }
    }

    private void paintRows(
            int[] pixels, int frameWidth, int from, int to, int firstRow, int endRow, @Nullable DepthEffects effects) {
        double texelsPerColumn = texture.width() / size;
        double texelsPerRow = texture.height() / size;
        int bufferedTexelRow = -1;
        boolean needsBlending = false;
        for (int row = firstRow; row < endRow; row++) {
            int texelRow = firstTexelRow + texelAt(row + 0.5 - centerY, texelsPerRow, texture.height());
            if (texelRow != bufferedTexelRow) {
                fillBuffer(texelRow, texelsPerColumn, from, to, effects);
                bufferedTexelRow = texelRow;
                needsBlending = texture.needsBlending(texelRow);
            }
            for (int i = 0; i < runBoundCount; i += 2) {
                if (effects == null || effects.showsAllOf(row)) {
                    copy(pixels, row * frameWidth, runBounds[i], runBounds[i + 1], needsBlending, effects);
                } else {
                    copyVisible(pixels, frameWidth, row, runBounds[i], runBounds[i + 1], needsBlending, effects);
                }
            }
        }
    }

    /** Scales a row of texels into the buffer, skipping its transparent margins. */
    private void fillBuffer(int texelRow, double texelsPerColumn, int from, int to, @Nullable DepthEffects effects) {
        double leftEdge = centerX - size / 2;
        // One extra column on each side makes sure that rounding cannot lose a texel.
        int first = Math.max(from, firstPixelFrom(leftEdge + texture.visibleFrom(texelRow) / texelsPerColumn - 1));
        int end = Math.min(to, firstPixelFrom(leftEdge + texture.visibleTo(texelRow) / texelsPerColumn + 1));
        int rowStart = texelRow * texture.width();
        runBoundCount = SpriteRows.sample(texture.texels(), rowStart, texelXs, buffer, runBounds, first, end);
        if (effects != null && runBoundCount > 0) {
            effects.addLightAndFog(buffer, runBounds[0], runBounds[runBoundCount - 1]);
        }
    }

    /** Copies the parts of a run that no step or roof hides. */
    private void copyVisible(
            int[] pixels, int frameWidth, int row, int from, int to, boolean needsBlending, DepthEffects effects) {
        for (int column = from; column < to; column++) {
            int first = column;
            while (column < to && effects.shows(column, row)) {
                column++;
            }
            if (first < column) {
                copy(pixels, row * frameWidth, first, column, needsBlending, effects);
            }
        }
    }

    /** Copies a run of the buffer to the row of the frame that starts at {@code rowStart}. */
    private void copy(
            int[] pixels, int rowStart, int from, int to, boolean needsBlending, @Nullable DepthEffects effects) {
        if (needsBlending) {
            (effects == null ? ScalarLoops.INSTANCE : effects.loops()).blend(buffer, pixels, rowStart, from, to);
        } else {
            System.arraycopy(buffer, from, pixels, rowStart + from, to - from);
        }
        if (effects != null) {
            effects.writeDepthAndLabel(rowStart + from, rowStart + to);
        }
    }

    /** Returns the first pixel whose centre is at or past a coordinate. */
    static int firstPixelFrom(double coordinate) {
        return (int) Math.ceil(coordinate - 0.5);
    }

    /**
     * Returns the x or the y of the texel that a pixel shows. It measures from the centre of the square, so that a
     * pixel exactly at the centre gets the same texel at every size.
     */
    private static int texelAt(double pixelsFromCenter, double texelsPerPixel, int side) {
        return Math.min(side - 1, (int) (0.5 * side + pixelsFromCenter * texelsPerPixel));
    }
}
