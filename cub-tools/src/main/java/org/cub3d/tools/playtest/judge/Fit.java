package org.cub3d.tools.playtest.judge;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.format.Direction;
import org.cub3d.raycast.Hit;
import org.cub3d.raycast.World;

/** How well the hall, seen from one viewpoint, explains a silhouette. */
public final class Fit {
    private static final World HALL = World.of(Room.hall(Direction.NORTH).scene());
    private static final double SPAWN = HALL.scene().spawn().x() + 0.5;

    // The pillar that is ahead of the spawn.
    private static final int PILLAR_X = 6;
    private static final int PILLAR_Y = 2;

    /**
     * A column's relative error counts up to this much, so that a few columns that were misread cannot pull the fit.
     */
    private static final double MAX_ERROR = 0.15;

    // A column agrees if its height is right to within this share, plus this many pixels.
    private static final double TOLERANCE = 0.02;
    private static final double TOLERANCE_PIXELS = 2;

    private static final double MIN_AGREEMENT = 0.85;
    private static final int MIN_PILLAR_COLUMNS = 4;

    private final Silhouette silhouette;
    private final Viewpoint viewpoint;

    /** For each column, the height that a wall of one pixel at one cell's distance would have. */
    private final double[] unitHeights = new double[Silhouette.COLUMNS];

    /** For each column, the direction in which one looks at its wall, as if the spawn faced north. */
    private final Direction[] sides = new Direction[Silhouette.COLUMNS];

    private final boolean[] isPillar = new boolean[Silhouette.COLUMNS];
    private final int[] columns;
    private final double error;

    /**
     * Compares a silhouette with a viewpoint.
     *
     * @param stride 1 to compare every column, or more for a quicker, rough fit
     * @param fitsHeight true to replace the lens's wall height with the one that fits best
     */
    Fit(Silhouette silhouette, Viewpoint guess, int stride, boolean fitsHeight) {
        this.silhouette = silhouette;
        this.columns = IntStream.range(0, Silhouette.COLUMNS / stride)
                .map(i -> i * stride)
                .filter(column -> silhouette.height(column) > 0)
                .toArray();
        castRays(guess);
        Lens lens = guess.lens();
        this.viewpoint = fitsHeight ? guess.with(lens.with(lens.fieldOfView(), medianWallHeight())) : guess;
        double sum = 0;
        for (int column : columns) {
            sum += Math.min(MAX_ERROR, missInPixels(column) / silhouette.height(column));
        }
        this.error = columns.length == 0 ? MAX_ERROR : sum / columns.length;
    }

    private void castRays(Viewpoint from) {
        Lens lens = from.lens();
        int handedness = lens.isMirrored() ? -1 : 1;
        double x = SPAWN + handedness * from.right();
        double y = SPAWN - from.ahead();
        if (!HALL.isClear(x, y)) {
            return;
        }
        Hit hit = new Hit();
        for (int column : columns) {
            double angle = lens.rayAngle(2 * (column + 0.5) / Silhouette.COLUMNS - 1);
            HALL.cast(x, y, handedness * (from.turn() + Math.toDegrees(angle)), hit);
            unitHeights[column] = Math.pow(Math.cos(angle), lens.bulge() - 1) / hit.distance();
            sides[column] = Room.turned(hit.face(), 2);
            isPillar[column] = hit.cellX() == PILLAR_X && hit.cellY() == PILLAR_Y;
        }
    }

    private double medianWallHeight() {
        double[] heights = Arrays.stream(columns)
                .mapToDouble(column -> silhouette.height(column) / unitHeights[column])
                .sorted()
                .toArray();
        return heights.length == 0 ? 1 : heights[heights.length / 2];
    }

    private double missInPixels(int column) {
        return Math.abs(unitHeights[column] * viewpoint.lens().wallHeight() - silhouette.height(column));
    }

    private boolean agrees(int column) {
        return missInPixels(column) <= TOLERANCE * silhouette.height(column) + TOLERANCE_PIXELS;
    }

    public Viewpoint viewpoint() {
        return viewpoint;
    }

    public Silhouette silhouette() {
        return silhouette;
    }

    /** Returns the mean relative error of the columns' heights. */
    double error() {
        return error;
    }

    public boolean isGood() {
        return silhouette.isReadable()
                && Arrays.stream(columns).filter(this::agrees).count() >= MIN_AGREEMENT * columns.length;
    }

    /** Returns true if the pillar is in view and in the right place. A bare wall fits almost any viewpoint. */
    public boolean seesPillar() {
        int[] pillar = Arrays.stream(columns).filter(column -> isPillar[column]).toArray();
        return Arrays.stream(pillar).filter(this::agrees).count() >= Math.max(MIN_PILLAR_COLUMNS, 0.7 * pillar.length);
    }

    /**
     * Returns the columns that agree with the fit, and whose wall is seen by looking a number of quarter turns to the
     * right.
     */
    int[] columnsFacing(int quarterTurns) {
        Direction side = Room.turned(Direction.NORTH, quarterTurns);
        return Arrays.stream(columns)
                .filter(column -> sides[column] == side && agrees(column))
                .toArray();
    }
}
