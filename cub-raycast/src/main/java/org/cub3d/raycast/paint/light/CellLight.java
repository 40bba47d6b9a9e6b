package org.cub3d.raycast.paint.light;

import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.DoorState;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * The light within one cell at a time, by bilinear interpolation between its corners. Each band has one, and moves it
 * to each cell that it paints.
 */
public final class CellLight {
    private static final int CHANNELS = 3;

    /** The distance from a face to the point whose cell lights it. */
    private static final double IN_FRONT = 1e-6;

    private final WorldState world;
    private final View view;
    private final LightCache cache;

    private int cellX;
    private int cellY;

    /** The light from 0 to 255: red at the four corners, then green, then blue. See {@link LightCache#CORNERS}. */
    private final double[] corners = new double[CHANNELS * LightCache.CORNERS];

    public CellLight(WorldState world, View view) {
        this.world = world;
        this.view = view;
        this.cache = new LightCache(world);
    }

    /** Gets ready for a frame of a lit scene. */
    public void startFrame() {
        cache.fitMap();
        cellX = Tiles.OFF_MAP;
    }

    /** Moves to the cell in front of a face. For a panel, that is the panel's own cell. */
    public void moveInFrontOf(int face) {
        int across = (int) (Face.plane(face, world) + (Face.isSeenLookingSouthOrEast(face) ? -IN_FRONT : IN_FRONT));
        int cell = Face.cell(face);
        moveTo(
                Face.isEastOrWest(face) ? across : world.tiles.x(cell),
                Face.isEastOrWest(face) ? world.tiles.y(cell) : across);
    }

    /** Moves to the cell that a column's ray is in just before it reaches a depth, or to the nearest on the map. */
    public void moveToPointBefore(int column, double depth) {
        double slope = view.slope(column);
        double x = view.x() + (depth - IN_FRONT) * view.rayX(slope);
        double y = view.y() + (depth - IN_FRONT) * view.rayY(slope);
        moveTo(
                Math.max(0, Math.min(world.tiles.width() - 1, (int) x)),
                Math.max(0, Math.min(world.tiles.height() - 1, (int) y)));
    }

    /** Returns true for a wall, or a shut door that fills its cell. No floor shows in such a cell. */
    public boolean isSolid(int cell) {
        Kind kind = world.tiles.kind(cell);
        if (!kind.isDoor() || kind.isSeeThrough) {
            return kind.stopsRays;
        }
        DoorState door = world.doors.at(cell);
        return door.opening() == 0 && !door.shape().isPanel();
    }

    /** Moves above the roofs, where the light is the same everywhere. */
    public void moveOutdoors() {
        cellX = Tiles.OFF_MAP;
        for (int corner = 0; corner < LightCache.CORNERS; corner++) {
            setCorner(corner, world.tiles.kinds.daylight());
        }
    }

    private void setCorner(int corner, int light) {
        corners[corner] = light >> 16;
        corners[LightCache.CORNERS + corner] = light >> 8 & 0xFF;
        corners[2 * LightCache.CORNERS + corner] = light & 0xFF;
    }

    /** Moves to a cell of the map. */
    public void moveTo(int x, int y) {
        if (x == cellX && y == cellY) {
            return;
        }
        cellX = x;
        cellY = y;
        int first = cache.firstCornerOf(x, y);
        for (int corner = 0; corner < LightCache.CORNERS; corner++) {
            setCorner(corner, cache.light(first + corner));
        }
        int cell = world.tiles.index(x, y);
        Kind kind = world.tiles.kind(cell);
        if (kind.isDoor() && !kind.isSeeThrough && world.doors.at(cell).shape().isPanel()) {
            hideLightBehind(world.doors.at(cell));
        }
    }

    /**
     * A door's panel cuts its cell in two, and the far corners have the light of the room behind it. That must not show
     * on this side, so they take the light of the near corners for as long as the door is shut.
     */
    private void hideLightBehind(DoorState door) {
        // A corner's number has one bit for south and one for east.
        int axisBit = door.shape().slidesEast() ? 2 : 1;
        boolean isCameraPastMiddle = door.shape().slidesEast() ? view.y() > cellY + 0.5 : view.x() > cellX + 0.5;
        for (int corner = 0; corner < corners.length; corner++) {
            if (((corner & axisBit) != 0) != isCameraPastMiddle) {
                double near = corners[corner ^ axisBit];
                corners[corner] = near + (corners[corner] - near) * door.opening();
            }
        }
    }

    /** Returns the {@link Tint} where a column's ray is at a depth. That point must be in the cell, or on its edge. */
    public int tintOnRay(int column, double depth, int visibility) {
        double slope = view.slope(column);
        return tintAt(view.x() + depth * view.rayX(slope), view.y() + depth * view.rayY(slope), visibility);
    }

    /** Returns the {@link Tint} at a point of the map that is in the cell. */
    public int tintAt(double x, double y, int visibility) {
        double u = withinCell(x - cellX);
        double v = withinCell(y - cellY);
        double scale = visibility / 255.0;
        return Tint.of((int) (interpolate(0, u, v) * scale + 0.5), (int) (interpolate(1, u, v) * scale + 0.5), (int)
                (interpolate(2, u, v) * scale + 0.5));
    }

    private static double withinCell(double position) {
        return position < 0 ? 0 : position > 1 ? 1 : position;
    }

    private double interpolate(int channel, double u, double v) {
        int first = channel * LightCache.CORNERS;
        double north = corners[first] + u * (corners[first + 1] - corners[first]);
        double south = corners[first + 2] + u * (corners[first + 3] - corners[first + 2]);
        return north + v * (south - north);
    }

    /**
     * Adds a ramp that ends at a column. The ramp's origin shows the point (x, y) of the map, and each column moves
     * that by (stepX, stepY).
     */
    public void addRamp(LightRamps ramps, int endColumn, double x, double y, double stepX, double stepY) {
        double u = x - cellX;
        double v = y - cellY;
        double scale = ramps.visibility * ((1 << LightRamps.FRACTION_BITS) / 255.0);
        int term = ramps.count * LightRamps.TERMS_PER_RAMP;
        for (int first = 0; first < corners.length; first += LightCache.CORNERS) {
            // The light is northWest + u * perU + v * perV + u * v * twist, and u and v are linear in the column.
            double northWest = corners[first];
            double perU = corners[first + 1] - northWest;
            double perV = corners[first + 2] - northWest;
            double twist = corners[first + 3] - northWest - perU - perV;
            double constant = northWest + u * perU + v * (perV + u * twist);
            double linear = stepX * (perU + v * twist) + stepY * (perV + u * twist);
            ramps.terms[term++] = (int) (long) (constant * scale) + (1 << (LightRamps.FRACTION_BITS - 1));
            ramps.terms[term++] = (int) (long) (linear * scale);
            ramps.terms[term++] = (int) (long) (stepX * stepY * twist * scale);
        }
        ramps.bounds[++ramps.count] = endColumn;
    }
}
