package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.Frame;
import org.cub3d.raycast.paint.pixel.PixelLoops;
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

    private int top() {
        return firstPixelFrom(centerY - size / 2);
    }

    private int bottom() {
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
        paint(frame.pixels(), frame.width(), frame.height(), from, to, null);
    }

    /** Paints the part of the square that lies in a range of columns. */
    void paint(int[] pixels, int frameWidth, int frameHeight, int from, int to, @Nullable DepthEffects effects) {
        double texelsPerColumn = texture.width() / size;
        double texelsPerRow = texture.height() / size;
        for (int column = from; column < to; column++) {
            texelXs[column] = texelAt(column + 0.5 - centerX, texelsPerColumn, texture.width());
        }
        int bufferedTexelRow = -1;
        boolean needsBlending = false;
        int endRow = Math.min(frameHeight, bottom());
        for (int row = Math.max(0, top()); row < endRow; row++) {
            int texelRow = firstTexelRow + texelAt(row + 0.5 - centerY, texelsPerRow, texture.height());
            if (texelRow != bufferedTexelRow) {
                fillBuffer(texelRow, texelsPerColumn, from, to, effects);
                bufferedTexelRow = texelRow;
                needsBlending = texture.needsBlending(texelRow);
            }
            copyRuns(pixels, row * frameWidth, needsBlending, effects);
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

    /** Copies the buffer's visible runs to the row of the frame that starts at {@code rowStart}. */
    private void copyRuns(int[] pixels, int rowStart, boolean needsBlending, @Nullable DepthEffects effects) {
        PixelLoops loops = effects == null ? ScalarLoops.INSTANCE : effects.loops();
        for (int i = 0; i < runBoundCount; i += 2) {
            int from = runBounds[i];
            int to = runBounds[i + 1];
            if (needsBlending) {
                loops.blend(buffer, pixels, rowStart, from, to);
            } else {
                System.arraycopy(buffer, from, pixels, rowStart + from, to - from);
            }
            if (effects != null) {
                effects.writeDepthAndLabel(rowStart + from, rowStart + to);
            }
        }
    }

    /** Returns the first pixel whose centre is at or past a coordinate. */
    private static int firstPixelFrom(double coordinate) {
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
