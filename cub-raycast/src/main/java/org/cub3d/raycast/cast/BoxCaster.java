package org.cub3d.raycast.cast;

import java.util.function.IntConsumer;
import org.cub3d.format.Surface;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.WorldState;

/**
 * Casts one ray in three dimensions, to the first solid thing in a level with heights. It holds the result of the last.
 */
final class BoxCaster {
    /** The {@link Face} that was hit. For a floor, a ceiling or the edge of the map, only its cell means anything. */
    int face;

    /** The kind that was hit, which is the void if the ray left the map. */
    Kind kind = Kind.NOTHING;

    Surface surface = Surface.NORTH;

    /** Measured on the map, whatever the ray's rise. */
    double distance;

    /** The distance to the first bars or see-through door that the ray passed through, or infinity. */
    double panelDistance;

    private final BoxRay ray = new BoxRay();
    private double originHeight;
    private double rise;

    /**
     * Casts a ray from an {@linkplain Terrain#isOpen open} point.
     *
     * @param range the ray may stop, as if it had left the map, once it has gone this far
     * @param spriteCells is given each cell on the way that a sprite overlaps
     */
    void cast(WorldState world, Line line, double range, IntConsumer spriteCells) {
        originHeight = line.height;
        rise = line.rise;
        panelDistance = Double.POSITIVE_INFINITY;
        ray.start(world, line.x, line.y, line.east, line.south);
        ray.face = Face.of(ray.cell, true, line.east);
        while (true) {
            if (world.tiles.hasSprites(ray.cell)) {
                spriteCells.accept(ray.cell);
            }
            if (hitsWithinCell(world)) {
                return;
            }
            if (ray.far > range || !ray.advance(world)) {
                hit(ray.face, Kind.NOTHING, Face.wallSurface(Face.orientation(ray.face)), ray.far);
                return;
            }
            if (hitsSideOfCell(world)) {
                return;
            }
        }
    }

    private boolean hitsSideOfCell(WorldState world) {
        double height = heightAt(ray.near);
        if (height >= ray.level && (height < ray.ceiling || height >= ray.top)) {
            return false;
        }
        hit(ray.face, solidAt(world, height), Face.wallSurface(Face.orientation(ray.face)), ray.near);
        return true;
    }

    private Kind solidAt(WorldState world, double height) {
        if (ray.kind.stopsRays) {
            return ray.kind;
        }
        Kind floor = world.tiles.floor(ray.cell);
        return height >= ray.ceiling && height < floor.heights.roof() ? world.terrain.lintelAt(ray.cell) : floor;
    }

    private boolean hitsWithinCell(WorldState world) {
        double height = heightAt(ray.near);
        boolean isAbove = height >= ray.top;
        double plane = rise > 0 ? ray.ceiling : isAbove ? ray.top : ray.level;
        double toPlane = rise == 0 || (rise > 0 && isAbove) ? Double.POSITIVE_INFINITY : (plane - originHeight) / rise;
        if ((ray.kind.isDoor() || ray.kind.isBars) && !isAbove && hitsDoor(world, toPlane)) {
            return true;
        }
        if (toPlane > ray.far) {
            return false;
        }
        hit(ray.face, solidAt(world, plane), rise > 0 ? Surface.CEILING : Surface.FLOOR, toPlane);
        return true;
    }

    private boolean hitsDoor(WorldState world, double limit) {
        int side = ray.meetBarsOrDoor(world);
        double toSide = side == Ray.MISS ? Double.POSITIVE_INFINITY : ray.distanceTo(side, world);
        if (toSide < limit && heightAt(toSide) < ray.doorTop()) {
            if (ray.kind.isSeeThrough) {
                panelDistance = Math.min(panelDistance, toSide);
                return false;
            }
            hit(side, ray.kind, Surface.DOOR, toSide);
            return true;
        }
        double toTop = rise < 0 ? (ray.doorTop() - originHeight) / rise : Double.POSITIVE_INFINITY;
        if (ray.kind.isSeeThrough || !ray.crossesDoor() || toTop < ray.doorEntry() || toTop > ray.doorExit()) {
            return false;
        }
        hit(ray.face, ray.kind, Surface.DOOR, toTop);
        return true;
    }

    private double heightAt(double along) {
        return originHeight + rise * along;
    }

    private void hit(int hitFace, Kind hitKind, Surface hitSurface, double hitDistance) {
        face = hitFace;
        kind = hitKind;
        surface = hitSurface;
        distance = hitDistance;
    }
}
