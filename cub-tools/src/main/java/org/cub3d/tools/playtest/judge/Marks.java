package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.raycast.Frame;

/** Finds the marks of {@link Paint} on the wall that faces the player, to learn which way round its texture is. */
final class Marks {
    enum Orientation {
        UPRIGHT,
        MIRRORED,
        UPSIDE_DOWN,
        UNKNOWN
    }

    /** How far the middle of a mark is above the middle of its wall, as a share of the wall's height. */
    private static final double HEIGHT_OF_MARK = 0.5 - (Paint.MARK_START + Paint.MARK_SIDE / 2.0) / Paint.SIDE;

    /** White is brighter than black by at least this much, however the wall is shaded. */
    private static final int MIN_CONTRAST = 24;

    private Marks() {}

    static Orientation read(Fit fit) {
        List<Boolean> upper = marksAt(fit, -HEIGHT_OF_MARK);
        List<Boolean> lower = marksAt(fit, HEIGHT_OF_MARK);
        if (upper.isEmpty()) {
            return lower.size() >= 2 ? Orientation.UPSIDE_DOWN : Orientation.UNKNOWN;
        }
        return upper.contains(true) ? Orientation.UPRIGHT : Orientation.MIRRORED;
    }

    /** Walks across the wall at one height, and returns, for each mark that it crosses, whether white came first. */
    private static List<Boolean> marksAt(Fit fit, double offset) {
        Silhouette silhouette = fit.silhouette();
        Frame picture = silhouette.picture();
        List<Boolean> marks = new ArrayList<>();
        List<Integer> run = new ArrayList<>();
        boolean startedAfterWall = false;
        int previous = -1;
        for (int column : fit.columnsFacing(0)) {
            int y = (int) Math.max(
                    0, Math.min(picture.height() - 1, silhouette.horizon() + offset * silhouette.height(column)));
            int color = picture.pixels()[y * picture.width() + silhouette.x(column)];
            boolean isWall = Hue.of(color) == silhouette.hue(column);
            boolean continues = column == previous + 1
                    && previous >= 0
                    && Math.abs(silhouette.height(column) / silhouette.height(previous) - 1) < 0.1;
            if (continues && Hue.of(color) == Hue.NEUTRAL) {
                run.add(Hue.brightness(color));
            } else {
                int contrast = run.isEmpty() ? 0 : run.get(0) - run.get(run.size() - 1);
                if (continues && startedAfterWall && isWall && Math.abs(contrast) >= MIN_CONTRAST) {
                    marks.add(contrast > 0);
                }
                run.clear();
                startedAfterWall = isWall;
            }
            previous = column;
        }
        return marks;
    }
}
