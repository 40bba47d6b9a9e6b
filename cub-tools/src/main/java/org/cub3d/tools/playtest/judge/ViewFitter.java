package org.cub3d.tools.playtest.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * Searches for the viewpoint from which the hall has a given silhouette. It tries a coarse grid of guesses, and then
 * improves the best few in ever smaller steps.
 */
public final class ViewFitter {
    private static final int MIN_FIELD_OF_VIEW = 30;
    private static final int MAX_FIELD_OF_VIEW = 140;

    // How far from the centre of its cell, and from a right angle, a program may place the player.
    private static final double MAX_SPAWN_OFFSET = 0.6;
    private static final double MAX_SPAWN_TURN = 12;

    private static final int ROUGH_STRIDE = 4;
    private static final int GUESSES_KEPT = 4;
    private static final int HALVINGS = 5;

    // The first steps, in cells and in degrees.
    private static final double FIRST_STEP = 0.12;
    private static final double FIRST_TURN = 2;

    /** Where viewpoints fit equally well, this error for each cell of distance favours the one nearest the anchor. */
    private static final double PULL = 0.002;

    private static final double DEGREES_PER_CELL = 20;

    private final Silhouette silhouette;
    private final Viewpoint anchor;
    private final boolean isAtSpawn;

    private ViewFitter(Silhouette silhouette, Viewpoint anchor, boolean isAtSpawn) {
        this.silhouette = silhouette;
        this.anchor = anchor;
        this.isAtSpawn = isAtSpawn;
    }

    /** Finds the lens and the viewpoint of a player who is at the spawn, and has turned by some quarter turns. */
    static Fit atSpawn(Silhouette silhouette, int quarterTurns, boolean isMirrored, int bulge) {
        Viewpoint centre =
                new Viewpoint(0, 0, 90.0 * quarterTurns, new Lens(MIN_FIELD_OF_VIEW, 1, false, bulge, isMirrored));
        List<Viewpoint> guesses = new ArrayList<>();
        for (int fieldOfView = MIN_FIELD_OF_VIEW; fieldOfView <= MAX_FIELD_OF_VIEW; fieldOfView += 3) {
            for (boolean hasEvenAngles : List.of(false, true)) {
                Viewpoint guess = centre.with(new Lens(fieldOfView, 1, hasEvenAngles, bulge, isMirrored));
                guesses.addAll(grid(guess, 1, 0.5, 0, 0));
            }
        }
        return new ViewFitter(silhouette, centre, true).best(guesses);
    }

    /** Finds where a player has gone, given where they were. The lens stays the same. */
    public static Fit afterMoving(Silhouette silhouette, Viewpoint before) {
        ViewFitter fitter = new ViewFitter(silhouette, before, false);
        Fit nearby = fitter.best(grid(before, 1, 0.25, 3, 4));
        return nearby.isGood() && nearby.seesPillar() && nearby.error() < 0.01
                ? nearby
                : fitter.best(grid(before, 5, 0.3, 14, 4));
    }

    /** Returns the viewpoints that are up to some steps and some turns from one in the middle. */
    private static List<Viewpoint> grid(Viewpoint middle, int steps, double step, int turns, double turn) {
        List<Viewpoint> grid = new ArrayList<>();
        for (int right = -steps; right <= steps; right++) {
            for (int ahead = -steps; ahead <= steps; ahead++) {
                for (int turned = -turns; turned <= turns; turned++) {
                    grid.add(middle.moved(right * step, ahead * step, turned * turn));
                }
            }
        }
        return grid;
    }

    private Fit best(List<Viewpoint> guesses) {
        return guesses.stream()
                .map(guess -> new Fit(silhouette, guess, ROUGH_STRIDE, isAtSpawn))
                .sorted(Comparator.comparingDouble(this::cost))
                .limit(GUESSES_KEPT)
                .map(rough -> improve(rough.viewpoint()))
                .min(Comparator.comparingDouble(this::cost))
                .orElseThrow();
    }

    private Fit improve(Viewpoint start) {
        Fit best = new Fit(silhouette, start, 1, isAtSpawn);
        for (int halvings = 0; halvings < HALVINGS; ) {
            double costBefore = cost(best);
            for (Viewpoint neighbour : neighbours(best.viewpoint(), Math.scalb(1.0, -halvings))) {
                Fit fit = new Fit(silhouette, neighbour, 1, isAtSpawn);
                best = cost(fit) < cost(best) ? fit : best;
            }
            halvings += cost(best) < costBefore ? 0 : 1;
        }
        return best;
    }

    private List<Viewpoint> neighbours(Viewpoint middle, double scale) {
        List<Viewpoint> neighbours = grid(middle, 1, scale * FIRST_STEP, 1, scale * FIRST_TURN);
        if (isAtSpawn) {
            Lens lens = middle.lens();
            for (int sign : List.of(-1, 1)) {
                Viewpoint zoomed = middle.with(lens.with(lens.fieldOfView() + sign * scale * FIRST_TURN, 1));
                neighbours.addAll(grid(zoomed, 1, scale * FIRST_STEP, 0, 0));
            }
            neighbours.removeIf(viewpoint -> !couldBeSpawn(viewpoint));
        }
        return neighbours;
    }

    private boolean couldBeSpawn(Viewpoint viewpoint) {
        return Math.max(Math.abs(viewpoint.right()), Math.abs(viewpoint.ahead())) <= MAX_SPAWN_OFFSET
                && Math.abs(viewpoint.turn() - anchor.turn()) <= MAX_SPAWN_TURN
                && viewpoint.lens().fieldOfView() >= MIN_FIELD_OF_VIEW
                && viewpoint.lens().fieldOfView() <= MAX_FIELD_OF_VIEW;
    }

    private double cost(Fit fit) {
        Viewpoint viewpoint = fit.viewpoint();
        double distance = Math.abs(viewpoint.right() - anchor.right())
                + Math.abs(viewpoint.ahead() - anchor.ahead())
                + Math.abs(viewpoint.turn() - anchor.turn()) / DEGREES_PER_CELL;
        return fit.error() + PULL * distance;
    }
}
