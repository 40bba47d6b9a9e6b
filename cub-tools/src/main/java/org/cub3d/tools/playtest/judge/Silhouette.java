package org.cub3d.tools.playtest.judge;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/**
 * The height and the hue of the wall in evenly spaced columns of a picture.
 *
 * <p>Each column is followed outward from the middle, both ways, to where wall meets ground. A wall is symmetric about
 * the horizon, so one end is enough where a minimap or a weapon hides the other.
 */
public final class Silhouette {
    static final int COLUMNS = 160;

    // The rows in which a test room shows mostly floor, as fractions of the height.
    // The ceiling's rows are their mirror image.
    static final double FLOOR_FROM = 0.84;
    static final double FLOOR_TO = 0.98;

    /** A scaled or silhouetted picture may have this many pixels between a wall and the ground. */
    private static final int MAX_BLUR = 2;

    private static final int MIN_GROUND_RUN = 3;
    private static final int NOT_FOUND = -1;

    /** The end of a wall: the boundary between two rows, and the wall's hue there. */
    private record End(int y, Hue hue) {}

    private final Frame picture;
    private final double[] heights = new double[COLUMNS];
    private final Hue[] hues = new Hue[COLUMNS];
    private final double horizon;

    public Silhouette(Frame picture) {
        this.picture = picture;
        Hue floor = Pictures.commonest(Pictures.hues(Pictures.sample(picture, FLOOR_FROM, FLOOR_TO)));
        Hue ceiling = Pictures.commonest(Pictures.hues(Pictures.sample(picture, 1 - FLOOR_TO, 1 - FLOOR_FROM)));
        List<End> bottoms = IntStream.range(0, COLUMNS)
                .mapToObj(column -> findEnd(x(column), 1, floor))
                .toList();
        List<End> tops = IntStream.range(0, COLUMNS)
                .mapToObj(column -> findEnd(x(column), -1, ceiling))
                .toList();
        double[] middles = IntStream.range(0, COLUMNS)
                .filter(column -> tops.get(column).y != NOT_FOUND && bottoms.get(column).y != NOT_FOUND)
                .mapToDouble(column -> (tops.get(column).y + bottoms.get(column).y) / 2.0)
                .sorted()
                .toArray();
        horizon = middles.length >= COLUMNS / 4 ? middles[middles.length / 2] : picture.height() / 2.0;
        for (int column = 0; column < COLUMNS; column++) {
            measure(column, tops.get(column), bottoms.get(column));
        }
    }

    private End findEnd(int x, int step, Hue ground) {
        int lastWallRow = NOT_FOUND;
        int groundRun = 0;
        // A grey ceiling cannot be told from the marks on the walls.
        boolean canBeFound = step > 0 || ground != Hue.NEUTRAL;
        for (int y = picture.height() / 2; canBeFound && y >= 0 && y < picture.height(); y += step) {
            Hue hue = Hue.at(picture, x, y);
            groundRun = hue == ground ? groundRun + 1 : 0;
            if (hue != ground && hue.isWall()) {
                lastWallRow = y;
            } else if (groundRun == MIN_GROUND_RUN
                    && lastWallRow != NOT_FOUND
                    && Math.abs(y - lastWallRow) <= MIN_GROUND_RUN + MAX_BLUR) {
                // The hue is read a little inside the wall, in case its last row is blurred.
                int inside = Math.max(0, Math.min(picture.height() - 1, lastWallRow - MAX_BLUR * step));
                return new End(step > 0 ? lastWallRow + 1 : lastWallRow, Hue.at(picture, x, inside));
            }
        }
        return new End(NOT_FOUND, Hue.NEUTRAL);
    }

    /** If the two ends disagree, the farther is the edge of something that is drawn over the wall. */
    private void measure(int column, End top, End bottom) {
        double above = top.y == NOT_FOUND ? Double.POSITIVE_INFINITY : horizon - top.y;
        double below = bottom.y == NOT_FOUND ? Double.POSITIVE_INFINITY : bottom.y - horizon;
        double height = Math.abs(above - below) <= MAX_BLUR ? above + below : 2 * Math.min(above, below);
        heights[column] = Double.isFinite(height) && height > 0 ? height : Double.NaN;
        hues[column] = above + MAX_BLUR < below ? top.hue : bottom.hue;
    }

    public Frame picture() {
        return picture;
    }

    /** Returns true if a wall was measured in at least half of the columns. */
    public boolean isReadable() {
        return Arrays.stream(heights).filter(Double::isFinite).count() >= COLUMNS / 2;
    }

    /** Returns true if the walls are the same height as in another silhouette, wherever both were measured. */
    public boolean matches(Silhouette other) {
        // An animated weapon may disturb a column or two.
        long changed = IntStream.range(0, COLUMNS)
                .filter(column -> Math.abs(heights[column] - other.heights[column]) > 1)
                .count();
        return isReadable() == other.isReadable() && changed <= 2;
    }

    /** Returns the picture's x for one of the silhouette's columns. */
    int x(int column) {
        return (int) ((column + 0.5) * picture.width() / COLUMNS);
    }

    /** Returns the wall's height in pixels, or NaN if it could not be measured. */
    double height(int column) {
        return heights[column];
    }

    Hue hue(int column) {
        return hues[column];
    }

    /** Returns the y of the middle of the walls. */
    double horizon() {
        return horizon;
    }
}
