package org.cub3d.tools.playtest.judge;

import java.util.List;
import org.cub3d.raycast.Frame;

/** Judges the colours of the floor and the ceiling. */
public final class ColourJudge {
    private static final double MIN_SHARE = 0.5;
    private static final String EXPECTED =
            "the floor is " + Paint.describe(Paint.FLOOR) + " and the ceiling is " + Paint.describe(Paint.CEILING);

    private ColourJudge() {}

    public static List<Finding> judge(SpawnView view) {
        List<Integer> floor = Pictures.sample(view.picture(), Silhouette.FLOOR_FROM, Silhouette.FLOOR_TO);
        List<Integer> ceiling = Pictures.sample(view.picture(), 1 - Silhouette.FLOOR_TO, 1 - Silhouette.FLOOR_FROM);
        if (shows(floor, Paint.FLOOR) && shows(ceiling, Paint.CEILING)) {
            return List.of();
        }
        String seen = "the floor is " + Paint.describe(Pictures.commonest(floor)) + " and the ceiling is "
                + Paint.describe(Pictures.commonest(ceiling));
        Finding finding;
        if (shows(floor, Paint.CEILING) && shows(ceiling, Paint.FLOOR)) {
            finding = Finding.failed(
                    GameCheck.COLOURS,
                    view.room(),
                    EXPECTED,
                    seen,
                    "F and C are swapped. Row 0 is at the top of the window, where the ceiling is");
        } else if (showsWalls(view.picture()) && isGarbled(floor, Paint.FLOOR) && isGarbled(ceiling, Paint.CEILING)) {
            finding = Finding.failed(
                    GameCheck.COLOURS,
                    view.room(),
                    EXPECTED,
                    seen,
                    "the channels are packed in the wrong order. MiniLibX takes 0x00RRGGBB, and MLX42 takes 0xRRGGBBAA");
        } else {
            // A bonus build may draw a sky or a textured floor instead, and a status bar may hide the floor.
            finding = Finding.undecided(
                    GameCheck.COLOURS, view.room(), "the colours of F and C were not found: mostly, " + seen);
        }
        return List.of(finding.showing(view));
    }

    private static boolean shows(List<Integer> colors, int expected) {
        return Pictures.share(Pictures.hues(colors), Hue.of(expected)) >= MIN_SHARE / 2
                && Pictures.commonest(Pictures.hues(colors).stream()
                                .map(hue -> hue.isWall() ? Hue.of(expected) : hue)
                                .toList())
                        == Hue.of(expected);
    }

    /**
     * Returns true if an area has the wrong hue, and is either one flat colour or a colour with its channels swapped.
     */
    private static boolean isGarbled(List<Integer> colors, int expected) {
        List<Hue> hues = Pictures.hues(colors);
        Hue hue = Pictures.commonest(hues);
        boolean isSwapped =
                hue == Hue.of(Integer.reverseBytes(expected) >>> 8) && Pictures.share(hues, hue) >= MIN_SHARE;
        return hue != Hue.of(expected)
                && (isSwapped || Pictures.share(colors, Pictures.commonest(colors)) >= MIN_SHARE);
    }

    /**
     * Tells the room from a title screen. Beside the horizon, the room has a white stripe and the colours of its walls.
     */
    private static boolean showsWalls(Frame picture) {
        List<Hue> hues = Pictures.hues(Pictures.sample(picture, 0.47, 0.53));
        double walls = (double) hues.stream().filter(Hue::isWall).count() / hues.size();
        double stripe = Pictures.share(hues, Hue.NEUTRAL);
        return walls >= 0.3 && stripe >= 0.03 && walls + stripe >= 0.9;
    }
}
