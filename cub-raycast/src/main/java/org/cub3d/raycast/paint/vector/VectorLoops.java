package org.cub3d.raycast.paint.vector;

import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.cub3d.raycast.paint.pixel.FaceRun;
import org.cub3d.raycast.paint.pixel.GroundRun;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.PlaneSpan;
import org.cub3d.raycast.paint.pixel.ScalarLoops;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.WallRun;

/**
 * The inner loops on the Vector API. They use no gather instructions, which are slower than scalar loads on AMD's
 * processors and on some of Intel's. Instead they fetch and light each texel once, and then spread it over its
 * pixels. Where that would not pay, they call {@link ScalarLoops}.
 *
 * <p>Until the optimising JIT compiler has compiled it, the Vector API is very slow and allocates. The compiler manages
 * that only for small methods that pass no vector to one another, so each loop here is a method of its own. JDK 25 may
 * also allocate a vector that a loop carries from one turn to the next. Avoid that, unless it is measured to be safe, as
 * it is in {@link VectorRamps}.
 */
public final class VectorLoops implements PixelLoops {
    static final VectorSpecies<Integer> INTS =
            IntVector.SPECIES_PREFERRED.length() > MAX_LANES ? IntVector.SPECIES_512 : IntVector.SPECIES_PREFERRED;

    /** The number of pixels in a vector. */
    static final int LANES = INTS.length();

    /** The numbers from 0 to {@code LANES - 1}. */
    static final int[] LANE_NUMBERS = IntStream.range(0, LANES).toArray();

    // The time to draw a vector of a close wall, in units of the scalar loops' time for one pixel.
    private static final double WALL_COST = 3.2;
    private static final double PLAIN_WALL_COST = 4.8;

    /** On walls with no fog or light, narrower vectors lose to the scalar loops on some processors. */
    private static final int LANES_FOR_PLAIN_WALLS = 16;

    private final boolean ignoresCost;

    /** Tests pass true, to use vectors wherever that is possible and not only where it is faster. */
    public VectorLoops(boolean ignoresCost) {
        this.ignoresCost = ignoresCost;
    }

    @Override
    public int lanes() {
        return LANES;
    }

    @Override
    public void drawWall(WallRun wall, Strip strip) {
        if ((wall.isLit || wall.fog.isOn() || LANES >= LANES_FOR_PLAIN_WALLS || ignoresCost)
                && strip.to - strip.from >= LANES
                && wall.rows.length > 0
                && wall.shrinkTo(strip.firstPair)) {
            VectorWalls.draw(wall, strip, ignoresCost);
        } else {
            ScalarLoops.INSTANCE.drawWall(wall, strip);
        }
    }

    @Override
    public void drawGround(GroundRun ground, Strip strip, int rowPair) {
        if (strip.to - strip.from >= LANES
                && VectorGround.canDraw(ground, ground.floor)
                && VectorGround.canDraw(ground, ground.ceiling)) {
            VectorGround.draw(ground, strip, rowPair);
        } else {
            ScalarLoops.INSTANCE.drawGround(ground, strip, rowPair);
        }
    }

    @Override
    public void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow, Strip strip, int rowPair) {
        VectorRamps.lightGround(ramps, upperRow, lowerRow, strip, rowPair);
    }

    @Override
    public void drawFace(FaceRun face) {
        if (face.patch.to - face.patch.from < LANES) {
            ScalarLoops.INSTANCE.drawFace(face);
        } else {
            VectorFaces.draw(face);
        }
    }

    @Override
    public void drawPlane(PlaneSpan span) {
        if (span.to - span.from < LANES) {
            ScalarLoops.INSTANCE.drawPlane(span);
        } else {
            VectorPlanes.draw(span);
        }
    }

    @Override
    public void blend(int[] row, int[] pixels, int rowStart, int from, int to) {
        int endOfVectors = from + INTS.loopBound(to - from);
        VectorColors.blend(row, from, pixels, rowStart + from, LANES, (to - from) / LANES);
        ScalarLoops.INSTANCE.blend(row, pixels, rowStart, endOfVectors, to);
    }

    @Override
    public double wallCost(boolean hasFogOrLight) {
        if (hasFogOrLight) {
            return Math.min(1, WALL_COST / LANES);
        }
        return LANES >= LANES_FOR_PLAIN_WALLS ? PLAIN_WALL_COST / LANES : 1;
    }
}
