package org.cub3d.raycast.draw;

import java.util.Arrays;

/**
 * Where a painter is writing. The picture is symmetric about the horizon, so painters count rows outward from it: a row
 * is a line of pixels below the horizon together with its mirror above. In a frame of odd height, row 0 is the middle
 * line twice over, and the lower is always written last so that it wins.
 */
final class Row {
    int number;
    int[] pixels = new int[0];
    /** Where the line below the horizon starts in {@link #pixels}. */
    int lowerLine;

    int upperLine;

    void moveTo(View view, int number) {
        this.number = number;
        this.pixels = view.pixels;
        this.lowerLine = (view.height / 2 + number) * view.width;
        this.upperLine = ((view.height - 1) / 2 - number) * view.width;
    }

    void fill(long pair, int from, int to) {
        Arrays.fill(pixels, upperLine + from, upperLine + to, Pair.upper(pair));
        Arrays.fill(pixels, lowerLine + from, lowerLine + to, Pair.lower(pair));
    }
}
