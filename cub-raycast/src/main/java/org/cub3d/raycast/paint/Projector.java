package org.cub3d.raycast.paint;

import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.world.WorldState;

/** Works out, from the face that a column shows, its depth, its height and its place in the texture. */
final class Projector {
    /** A camera may touch a wall; this keeps the wall's height finite. */
    private static final double NEAREST = 1e-9;

    private final WorldState world;
    private final View view;
    private final Materials materials;
    private final Columns columns;
    private final Slices slices;
    /** From the eye to the plane of the face in hand. */
    private double gap;

    Projector(WorldState world, View view, Materials materials, Columns columns, Slices slices) {
        this.world = world;
        this.view = view;
        this.materials = materials;
        this.columns = columns;
        this.slices = slices;
    }

    void project() {
        slices.count = 0;
        int from = columns.from;
        while (from < columns.to) {
            int to = from + 1;
            while (to < columns.to && columns.face[to] == columns.face[from]) {
                to++;
            }
            projectFace(columns.face[from], from, to);
            from = to;
        }
        for (int column = columns.from; view.haze.isOn && column < columns.to; column++) {
            columns.clearness[column] = view.haze.clearness(columns.depth[column]);
        }
    }

    private void projectFace(int face, int from, int to) {
        WallSheet largest = materials.wall(Face.look(face, world), face);
        boolean alongX = Face.isMetAlongX(face);
        gap = Math.max(NEAREST, Math.abs(Face.plane(face, world) - (alongX ? view.x : view.y)));
        if (largest.frames > 1) {
            view.showsAnimation = true;
        }
        int label = world.tiles.kind(Face.cell(face)).symbol;
        int start = from;
        while (start < to) {
            WallSheet sheet = sheetAt(largest, alongX, start);
            int end = endOfSheet(largest, sheet, alongX, start, to);
            measure(face, sheet, start, end);
            slices.add(start, end, sheet, label);
            start = end;
        }
    }

    private WallSheet sheetAt(WallSheet largest, boolean alongX, int column) {
        return largest.smaller == null
                ? largest
                : largest.sizedFor(gap / approach(alongX, view.slope(column)) / view.focalLength);
    }

    /** Depth only grows one way along a face, so the columns that take one mipmap are together. */
    private int endOfSheet(WallSheet largest, WallSheet sheet, boolean alongX, int from, int to) {
        int low = sheetAt(largest, alongX, to - 1) == sheet ? to : from + 1;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sheetAt(largest, alongX, middle) == sheet) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** How much nearer a ray comes to the face's plane for each unit of depth. */
    private double approach(boolean alongX, double slope) {
        return Math.abs(alongX ? view.rayX(slope) : view.rayY(slope));
    }

    private void measure(int face, WallSheet sheet, int from, int to) {
        boolean alongX = Face.isMetAlongX(face);
        double halfHeightPerApproach = 0.5 * view.focalLength / gap;
        double eyeFromEdge = (alongX ? view.y : view.x) - Face.leftEdge(face, world);
        int texelsRightward = Face.rightward(face) * sheet.width;
        int frameStart = sheet.frames == 1 ? 0 : (int) (view.animationStep % sheet.frames) * sheet.width;
        double stepPerDepth = sheet.height / view.focalLength * (1 << materials.fractionBits);
        for (int column = from; column < to; column++) {
            double slope = view.slope(column);
            double approach = approach(alongX, slope);
            double depth = gap / approach;
            columns.depth[column] = depth;
            columns.rows[column] = view.rowsCovered(approach * halfHeightPerApproach);
            int textureColumn =
                    (int) ((eyeFromEdge + depth * (alongX ? view.rayY(slope) : view.rayX(slope))) * texelsRightward);
            columns.across[column] =
                    (frameStart + Math.max(0, Math.min(sheet.width - 1, textureColumn))) * sheet.stride;
            // Rounded down, so that a column never runs off its texture before its last row.
            columns.step[column] = Math.max(1, (int) (depth * stepPerDepth));
        }
    }
}
