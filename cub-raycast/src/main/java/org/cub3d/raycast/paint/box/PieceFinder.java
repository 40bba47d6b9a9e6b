package org.cub3d.raycast.paint.box;

import java.util.function.IntConsumer;
import org.cub3d.raycast.cast.BoxRay;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.cast.Ray;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.world.WorldState;

/**
 * Finds what each column shows, by following its ray from near to far. In each cell it adds the faces by which the ray
 * enters, and then the floor, the ceiling and the top that the ray passes. Each takes whichever of its rows are still
 * open, so no pixel is found twice. The ray ends when no row is left in which anything could show.
 */
public final class PieceFinder {

    /** For each column, the depth at which its ray ended. */
    public final double[] reaches;

    /** A ray that runs exactly through corners is turned by this much, so that it passes them all on the same side. */
    private static final double TIE_BREAK = 1e-11;

    private final WorldState world;
    private final View view;
    private final Pieces pieces;
    private final PanelStacks panels;
    private final IntConsumer spriteCells;
    private final BoxRay ray = new BoxRay();

    /** Nothing reaches above this height, not even a sprite. */
    private double highest;

    // The rows that are wholly below the horizon start at the first, and those above it end at the second.
    private int firstRowBelow;
    private int endRowAbove;

    // The heights of the cell that the ray has just left.
    private double levelBefore;
    private double ceilingBefore;
    private double topBefore;

    /** {@code spriteCells} is given each cell that a ray crosses and that a sprite overlaps. */
    public PieceFinder(
            WorldState world, View view, Pieces pieces, PanelStacks panels, IntConsumer spriteCells, int maxWidth) {
        this.world = world;
        this.view = view;
        this.pieces = pieces;
        this.panels = panels;
        this.spriteCells = spriteCells;
        this.reaches = new double[maxWidth];
    }

    /** Replaces the pieces with those of a range of columns, or of as many as fit. That is at least one. */
    public void findPieces(int from, int to) {
        highest = Math.max(world.terrain.highestPoint(), world.footing.highestTopOf(world.largeSprites.largestScale()));
        firstRowBelow = (int) Math.floor(view.canvas.horizon() + 0.5);
        endRowAbove = (int) Math.ceil(view.canvas.horizon() - 0.5);
        panels.clear(world.tiles.kinds.hasPanels());
        pieces.clear(from);
        ray.moveTo(view.x(), view.y());
        for (int column = from; column < to && pieces.startColumn(); column++) {
            followRay(column);
            pieces.add(0, view.canvas.height(), BoxPart.SKY, 0, BoxPatch.USUAL, Double.POSITIVE_INFINITY, 0);
            pieces.endColumn();
        }
    }

    private void followRay(int column) {
        double slope = view.slope(column) + TIE_BREAK;
        ray.turn(world, view.rayX(slope), view.rayY(slope));
        double nearScale = Double.MAX_VALUE;
        while (true) {
            double farScale = view.focalLength() / ray.far;
            crossCell(column, nearScale, farScale);
            reaches[column] = ray.far;
            levelBefore = ray.level;
            ceilingBefore = ray.ceiling;
            topBefore = ray.top;
            if (isDone(farScale) || !ray.advance(world)) {
                return;
            }
            addFaces(farScale);
            if (pieces.open.count() == 0) {
                return;
            }
            nearScale = farScale;
        }
    }

    /** Beyond this depth, even the highest thing would be below its row here, or else below the horizon. */
    private boolean isDone(double scale) {
        Windows open = pieces.open;
        int end = open.count() == 0 ? 0 : open.bottom(open.count() - 1);
        return end <= endRowAbove && end <= view.rowAt(highest, scale);
    }

    private void addFaces(double scale) {
        if (ray.level > levelBefore) {
            addFace(ray.kind.stopsRays ? BoxPart.WALL : BoxPart.RISER, Double.NEGATIVE_INFINITY, ray.level, scale);
        }
        if (ray.ceiling < ray.top && (ray.ceiling < ceilingBefore || ray.top > topBefore)) {
            double roof = world.tiles.floor(ray.cell).heights.roof();
            addFace(BoxPart.LINTEL, ray.ceiling, roof, scale);
            addFace(BoxPart.ROOF_SIDE, roof, ray.top, scale);
        }
    }

    /** Adds what the cell before leaves bare of a face that runs from one height to another. */
    private void addFace(BoxPart part, double low, double high, double scale) {
        addFacePart(
                part,
                BoxPatch.USUAL,
                low > levelBefore ? low : levelBefore,
                high < ceilingBefore ? high : ceilingBefore,
                scale);
        addFacePart(part, BoxPatch.OUTDOORS, low > topBefore ? low : topBefore, high, scale);
    }

    private void addFacePart(BoxPart part, int variant, double low, double high, double scale) {
        if (low < high) {
            pieces.add(view.rowAt(high, scale), view.rowAt(low, scale), part, ray.face, variant, ray.near, 0);
        }
    }

    private void crossCell(int column, double nearScale, double farScale) {
        if (world.tiles.hasSprites(ray.cell)) {
            spriteCells.accept(ray.cell);
        }
        int face = ray.kind.isDoor() || ray.kind.isBars ? ray.meetBarsOrDoor(world) : Ray.MISS;
        if (ray.kind.isDoor() && !ray.kind.isSeeThrough && ray.crossesDoor()) {
            crossDoor(face, nearScale, farScale);
            return;
        }
        if (face != Ray.MISS && ray.kind.isSeeThrough) {
            panels.add(column, face);
        }
        addPlanes(BoxPatch.USUAL, ray.near, nearScale, farScale);
    }

    private void crossDoor(int face, double nearScale, double farScale) {
        double entry = ray.doorEntry();
        double entryScale = view.focalLength() / entry;
        addPlanes(BoxPatch.BEFORE_DOOR, ray.near, nearScale, entryScale);
        if (face != Ray.MISS) {
            int top = view.rowAt(ray.doorTop(), entryScale);
            pieces.add(top, view.rowAt(ray.level, entryScale), BoxPart.DOOR, face, BoxPatch.USUAL, entry, ray.level);
        }
        if (view.eye() > ray.doorTop() && ray.doorTop() < ray.ceiling) {
            addBelow(
                    BoxPart.DOOR_TOP,
                    BoxPatch.USUAL,
                    ray.doorTop(),
                    entry,
                    entryScale,
                    view.focalLength() / ray.doorExit());
        }
        addPlanes(BoxPatch.USUAL, entry, entryScale, farScale);
    }

    private void addPlanes(int variant, double near, double nearScale, double farScale) {
        if (ray.kind.stopsRays) {
            if (view.eye() > ray.top) {
                addBelow(BoxPart.WALL_TOP, BoxPatch.OUTDOORS, ray.top, near, nearScale, farScale);
            }
            return;
        }
        if (view.eye() > ray.top) {
            addBelow(BoxPart.ROOF_TOP, variant | BoxPatch.OUTDOORS, ray.top, near, nearScale, farScale);
        }
        if (view.eye() > ray.level) {
            // Every row below a floor's near edge has been covered already.
            int top = Math.max(firstRowBelow, view.rowAt(ray.level, farScale));
            pieces.add(top, Integer.MAX_VALUE, BoxPart.FLOOR, Face.ofCell(ray.cell), variant, near, ray.level);
        }
        if (view.eye() < ray.ceiling && ray.ceiling < Double.POSITIVE_INFINITY) {
            BoxPart part =
                    ray.ceiling < world.tiles.floor(ray.cell).heights.roof() ? BoxPart.UNDER_LINTEL : BoxPart.CEILING;
            int bottom = Math.min(endRowAbove, view.rowAt(ray.ceiling, farScale));
            pieces.add(
                    view.rowAt(ray.ceiling, nearScale),
                    bottom,
                    part,
                    Face.ofCell(ray.cell),
                    variant,
                    near,
                    ray.ceiling);
        }
    }

    /** Adds a surface that is below the eye. */
    private void addBelow(BoxPart part, int variant, double height, double near, double nearScale, double farScale) {
        int top = Math.max(firstRowBelow, view.rowAt(height, farScale));
        pieces.add(top, view.rowAt(height, nearScale), part, Face.ofCell(ray.cell), variant, near, height);
    }
}
