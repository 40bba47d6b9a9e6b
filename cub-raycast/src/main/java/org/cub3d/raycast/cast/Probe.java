package org.cub3d.raycast.cast;

import java.util.Objects;
import java.util.function.IntConsumer;
import org.cub3d.raycast.world.CellIndex;
import org.cub3d.raycast.world.Thing;
import org.cub3d.raycast.world.Things;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/** One ray, and the nearest thing that it meets. To a level ray, a sprite is a billboard that faces it. */
public final class Probe implements IntConsumer {
    /** Which sprites a ray can meet. */
    public enum Targets {
        NONE,
        /** Those that are solid or breakable. */
        STRIKABLE,
        ALL
    }

    /** A sprite at the ray's own origin, as when a sprite is looking, is not in its way. */
    public static final double NEAREST = 1e-6;

    public final Ray ray = new Ray();

    /** What stops the ray if no sprite does. */
    public int face;

    public @Nullable Thing thing;
    public double distance;

    private @Nullable Things things;
    private Targets targets = Targets.NONE;
    private double x;
    private double y;
    private double east;
    private double south;

    /** The direction is 1 long. */
    public void cast(
            WorldState world, double fromX, double fromY, double towardEast, double towardSouth, Targets wanted) {
        things = world.things;
        targets = wanted;
        x = fromX;
        y = fromY;
        east = towardEast;
        south = towardSouth;
        thing = null;
        distance = Double.POSITIVE_INFINITY;
        ray.start(world.tiles, x, y, east, south);
        face = ray.cast(world, wanted == Targets.NONE ? Ray.PAST_SPRITES : this);
        double toFace = ray.distanceTo(face, world);
        if (toFace <= distance) {
            thing = null;
            distance = toFace;
        }
    }

    @Override
    public void accept(int cell) {
        Things all = Objects.requireNonNull(things);
        for (int link = all.index.first(cell); link != CellIndex.NONE; link = all.index.after(link)) {
            Thing met = all.linkedBy(link);
            double ahead = (met.x - x) * east + (met.y - y) * south;
            double aside = (met.y - y) * east - (met.x - x) * south;
            boolean isInTheWay = ahead > NEAREST
                    && Math.abs(aside) <= met.scale / 2
                    && (targets == Targets.ALL || met.isSolid || met.isBreakable);
            if (isInTheWay && (thing == null || ahead < distance || (ahead == distance && met.id < thing.id))) {
                thing = met;
                distance = ahead;
            }
        }
    }
}
