package org.cub3d.raycast.paint.sprite;

/** The loop that scales one row of a sprite. Its arrays are indexed by column, from {@code from} up to {@code to}. */
final class SpriteRows {

    private SpriteRows() {}

    /**
     * Scales one row of a sprite's texels into a row of pixels, and finds the runs of pixels that are not transparent.
     *
     * @param rowStart the index in {@code texels} of the row's first texel
     * @param texelXs for each column, which texel of the row it shows
     * @param row receives the pixels
     * @param runBounds receives two columns for each run: its first, and the one after its last
     * @return how many values were written to {@code runBounds}
     */
    static int sample(int[] texels, int rowStart, int[] texelXs, int[] row, int[] runBounds, int from, int to) {
        int boundCount = 0;
        boolean isInRun = false;
        for (int column = from; column < to; column++) {
            int texel = texels[rowStart + texelXs[column]];
            boolean isVisible = texel != 0;
            if (isVisible != isInRun) {
                runBounds[boundCount++] = column;
                isInRun = isVisible;
            }
            row[column] = texel;
        }
        if (isInRun) {
            runBounds[boundCount++] = to;
        }
        return boundCount;
    }
}
