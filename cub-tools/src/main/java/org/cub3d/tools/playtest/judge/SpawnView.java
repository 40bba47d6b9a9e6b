package org.cub3d.tools.playtest.judge;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.cub3d.raycast.Frame;

/**
 * A program's first picture of the hall, with the viewpoint that explains it best.
 *
 * @param isRight true if the picture is the view that the spawn should give, whatever the lens
 */
public record SpawnView(Room room, Fit fit, boolean isRight) {
    /** A lens with a fault is accepted only if its error is at most this share of a correct lens's. */
    private static final double MARGIN = 0.5;

    /** A fit whose error is as small as this cannot be improved on. */
    private static final double ROUNDING_ERROR = 0.006;

    private static final int USUAL_FIELD_OF_VIEW = 66;

    public static SpawnView of(Room room, Frame picture) {
        Silhouette silhouette = new Silhouette(picture);
        Fit expected = fit(silhouette, 0, false);
        if (!silhouette.isReadable() || (expected.isGood() && expected.seesPillar())) {
            return new SpawnView(room, expected, silhouette.isReadable());
        }
        // A mirrored view is tried first, because a pillar in view is better evidence than a bare wall.
        Fit best = fit(silhouette, 0, true);
        if (!(best.isGood() && best.seesPillar())) {
            best = IntStream.of(2, 1, 3)
                    .mapToObj(turns -> fit(silhouette, turns, false))
                    .min(Comparator.comparingDouble(Fit::error))
                    .orElseThrow();
        }
        // With a narrow field of view the pillar may be out of sight, and a bare wall fits every direction.
        boolean isClearlyBetter = expected.error() > ROUNDING_ERROR && best.error() < MARGIN * expected.error();
        return new SpawnView(room, expected.isGood() && !isClearlyBetter ? expected : best, false);
    }

    private static Fit fit(Silhouette silhouette, int quarterTurns, boolean isMirrored) {
        Fit best = ViewFitter.atSpawn(silhouette, quarterTurns, isMirrored, 0);
        double bar = MARGIN * best.error();
        for (int bulge : List.of(1, -1)) {
            if (silhouette.isReadable() && best.error() > ROUNDING_ERROR) {
                Fit bulging = ViewFitter.atSpawn(silhouette, quarterTurns, isMirrored, bulge);
                best = bulging.error() < Math.min(bar, best.error()) ? bulging : best;
            }
        }
        return best;
    }

    public Frame picture() {
        return fit.silhouette().picture();
    }

    /** Returns true if this is some view of the hall. A title screen in bands fits a bare wall, but has no stripe. */
    public boolean showsHall() {
        return isCalibrated() || (fit.isGood() && PerspectiveJudge.hasStripe(this));
    }

    /** Returns true if the pillar was found, so the lens is known and movement can be followed. */
    public boolean isCalibrated() {
        return fit.isGood() && fit.seesPillar();
    }

    /** Returns the viewpoint that the spawn should give, with the program's own lens if that is known. */
    public Viewpoint correctViewpoint() {
        Lens lens = isCalibrated()
                ? fit.viewpoint().lens()
                : new Lens(USUAL_FIELD_OF_VIEW, picture().height(), false, 0, false);
        return isRight ? fit.viewpoint() : new Viewpoint(0, 0, 0, lens);
    }
}
