package org.cub3d.tools.playtest.judge;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/** Judges whether the walls look the same when their textures have the same picture at another size. */
public final class TextureSizeJudge {
    /** The stripe alone is twice this share of a wall's height. */
    private static final double MAX_DIFFERENCE = 0.03;

    private TextureSizeJudge() {}

    /** Returns true if most columns differ, so that a weapon or a minimap that moves does not count. */
    public static boolean differs(SpawnView usual, Frame resized) {
        Silhouette walls = usual.fit().silhouette();
        if (resized.width() != usual.picture().width()
                || resized.height() != usual.picture().height()) {
            return false;
        }
        int[] columns = IntStream.range(0, Silhouette.COLUMNS)
                .filter(column -> walls.height(column) > 0)
                .toArray();
        return Arrays.stream(columns)
                        .filter(column -> difference(walls, column, resized) > MAX_DIFFERENCE)
                        .count()
                > columns.length / 2;
    }

    private static double difference(Silhouette walls, int column, Frame resized) {
        int x = walls.x(column);
        int top = (int) Math.max(1, walls.horizon() - walls.height(column) / 2);
        int bottom = (int) Math.min(resized.height() - 1, walls.horizon() + walls.height(column) / 2);
        return IntStream.range(top, bottom)
                        .filter(y -> !isNear(walls.picture(), resized, x, y) || !isNear(resized, walls.picture(), x, y))
                        .count()
                / walls.height(column);
    }

    /** Rounding may move an edge by a pixel. */
    private static boolean isNear(Frame first, Frame second, int x, int y) {
        return IntStream.rangeClosed(y - 1, y + 1).anyMatch(row -> Hue.at(second, x, row) == Hue.at(first, x, y));
    }
}
