package org.cub3d.tools.playtest.judge;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/**
 * Judges whether a flat wall looks flat, and whether a wall that is taller than the window keeps its texture in place.
 */
public final class PerspectiveJudge {
    /** At its spawn, the closet's wall is half a cell away. */
    private static final double CLOSET_DEPTH = 0.5;

    private static final double MAX_GROUND_SHARE = 0.05;
    private static final String EXPECTED_CLOSE_UP =
            "from close up, the middle of the texture fills the window, with its white stripe on the horizon";

    private PerspectiveJudge() {}

    /** Looks for the fisheye effect. */
    public static List<Finding> judgeFlatWall(SpawnView view) {
        if (!view.isCalibrated()) {
            return List.of(Finding.undecided(
                            GameCheck.PERSPECTIVE,
                            view.room(),
                            "the shape of the room could not be found in the picture")
                    .showing(view));
        }
        int bulge = view.fit().viewpoint().lens().bulge();
        if (bulge == 0) {
            return List.of();
        }
        Silhouette silhouette = view.fit().silhouette();
        int[] wall = view.fit().columnsFacing(0);
        // The far wall is the shorter of the two that face the player, and the pillar is the other.
        double shortest =
                Arrays.stream(wall).mapToDouble(silhouette::height).min().orElse(1);
        double tallest = Arrays.stream(wall)
                .mapToDouble(silhouette::height)
                .filter(height -> height < 1.4 * shortest)
                .max()
                .orElse(1);
        String seen = String.format(
                Locale.ROOT,
                "the wall ahead is %.2f times as tall at its %s",
                tallest / shortest,
                bulge > 0 ? "centre as at its edge (fisheye)" : "edge as at its centre");
        String cause = bulge > 0
                ? "the height comes from the ray's length. Use the distance along the view's direction instead"
                : "the distance is multiplied by a cosine, although it is already measured along the view's direction";
        return List.of(Finding.failed(
                        GameCheck.PERSPECTIVE,
                        view.room(),
                        "a flat wall ahead has the same height all the way across",
                        seen,
                        cause)
                .showing(view));
    }

    /** Returns true if a picture of the closet shows only wall. */
    public static boolean isAllWall(Frame picture) {
        return Pictures.groundShare(picture) <= MAX_GROUND_SHARE && Pictures.showsWall(picture);
    }

    /**
     * Judges a picture of the closet's wall from close up.
     *
     * @param hall a picture of the hall from the same program, which gives its lens and its horizon
     * @param isDepthKnown true if the player is no farther from the wall than the spawn is
     */
    public static List<Finding> judgeTallWall(Frame picture, SpawnView hall, boolean isDepthKnown) {
        Viewpoint spawn = new Viewpoint(0, 0, 0, hall.correctViewpoint().lens());
        return judgeStripe(picture, hall, isDepthKnown).map(finding -> finding.showing(picture, spawn)).stream()
                .toList();
    }

    private static Optional<Finding> judgeStripe(Frame picture, SpawnView hall, boolean isDepthKnown) {
        int horizon = (int) hall.fit().silhouette().horizon();
        List<Hue> onHorizon = huesOfRow(picture, horizon);

        double wallShare = (double) onHorizon.stream().filter(Hue::isWall).count() / onHorizon.size();
        if (hall.isCalibrated() && hasStripe(hall) && isAllWall(picture)) {
            // The stripe runs right across the wall, and a crosshair hides little of it.
            if (wallShare > 0.3) {
                return Optional.of(
                        Finding.failed(
                                GameCheck.PERSPECTIVE,
                                Room.CLOSET,
                                EXPECTED_CLOSE_UP,
                                "the stripe has slid away from the horizon",
                                "when the wall is cut off at the top of the window, the texture must skip the rows that are cut off"));
            }
            if (Pictures.share(onHorizon, Hue.NEUTRAL) > 0.6) {
                return isDepthKnown ? judgeScale(picture, horizon, hall.fit().viewpoint()) : Optional.empty();
            }
        }
        return Optional.of(Finding.undecided(
                GameCheck.PERSPECTIVE,
                Room.CLOSET,
                "no picture could be read of a wall that is taller than the window"));
    }

    /** The stripe's thickness shows how tall the whole texture was drawn. */
    private static Optional<Finding> judgeScale(Frame picture, int horizon, Viewpoint spawn) {
        double drawn = (double) stripeHeight(picture, horizon) * Paint.SIDE / Paint.STRIPE_HEIGHT;
        double expected = spawn.lens().wallHeight() / (CLOSET_DEPTH + Math.abs(spawn.ahead()));
        boolean isSqueezed = Math.abs(drawn / picture.height() - 1) < 0.1 && expected > 1.3 * picture.height();
        return isSqueezed
                ? Optional.of(Finding.failed(
                        GameCheck.PERSPECTIVE,
                        Room.CLOSET,
                        EXPECTED_CLOSE_UP,
                        "the whole texture is squeezed into the window's height",
                        "the wall's height is limited to the window's before the texture's step is worked out"))
                : Optional.empty();
    }

    static boolean hasStripe(SpawnView hall) {
        return Pictures.share(
                        huesOfRow(hall.picture(), (int) hall.fit().silhouette().horizon()), Hue.NEUTRAL)
                > 0.5;
    }

    private static List<Hue> huesOfRow(Frame picture, int y) {
        return IntStream.range(0, picture.width())
                .mapToObj(x -> Hue.at(picture, x, Math.min(picture.height() - 1, y)))
                .toList();
    }

    /** Returns the median, over all columns, of the height of the neutral run that crosses the horizon. */
    private static int stripeHeight(Frame picture, int horizon) {
        int[] heights = new int[picture.width()];
        for (int x = 0; x < heights.length; x++) {
            for (int y = horizon; y < picture.height() && Hue.at(picture, x, y) == Hue.NEUTRAL; y++) {
                heights[x]++;
            }
            for (int y = horizon - 1; y >= 0 && Hue.at(picture, x, y) == Hue.NEUTRAL; y--) {
                heights[x]++;
            }
        }
        Arrays.sort(heights);
        return heights[heights.length / 2];
    }
}
