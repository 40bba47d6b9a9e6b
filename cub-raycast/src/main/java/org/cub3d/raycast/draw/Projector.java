package org.cub3d.raycast.draw;

import org.cub3d.raycast.draw.WallAtlas.Sheet;
import org.cub3d.raycast.grid.Face;
import org.cub3d.raycast.grid.Tiles;

/** Works out, from the face that a column shows, its depth, its height and its place in the texture. */
final class Projector {
    /** A camera may touch a wall; this keeps the wall's height finite. */
    private static final double NEAREST = 1e-9;

    private final Tiles tiles;
    private final View view;
    private final WallAtlas atlas;
    private final Columns columns;

    Projector(Tiles tiles, View view, WallAtlas atlas, Columns columns) {
        this.tiles = tiles;
        this.view = view;
        this.atlas = atlas;
        this.columns = columns;
    }

    void project() {
        int from = columns.from;
        while (from < columns.to) {
            int to = from + 1;
            while (to < columns.to && columns.face[to] == columns.face[from]) {
                to++;
            }
            projectFace(columns.face[from], from, to);
            from = to;
        }
    }

    private void projectFace(int face, int from, int to) {
        boolean alongX = Face.isMetAlongX(face);
        double gap = Math.max(NEAREST, Math.abs(Face.plane(face, tiles) - (alongX ? view.x : view.y)));
        double eyeFromEdge = (alongX ? view.y : view.x) - Face.leftEdge(face, tiles);
        Sheet sheet = atlas.sheet(Face.surface(face, tiles));
        int texelsRightward = Face.rightward(face) * sheet.width();
        double stepPerDepth = sheet.height() / view.focalLength * (1 << atlas.fractionBits);
        double halfHeightPerApproach = 0.5 * view.focalLength / gap;
        double firstRowOffset = view.firstRowOffset();
        // The horizon cuts the middle texel of an odd-sized texture in two.
        int startAtHorizon = sheet.height() % 2 << (atlas.fractionBits - 1);
        int rowCount = view.rowCount();

        for (int column = from; column < to; column++) {
            double slope = view.slope(column);
            double approach = Math.abs(alongX ? view.rayX(slope) : view.rayY(slope));
            double drift = alongX ? view.rayY(slope) : view.rayX(slope);
            double depth = gap / approach;
            int textureColumn = (int) ((eyeFromEdge + depth * drift) * texelsRightward);
            // Rounded down, so that a column never runs off its strip before its last row.
            int step = Math.max(1, (int) (depth * stepPerDepth));
            columns.depth[column] = depth;
            columns.rows[column] =
                    Math.min(rowCount, (int) Math.ceil(approach * halfHeightPerApproach - firstRowOffset));
            columns.strip[column] = sheet.start() + Math.max(0, Math.min(sheet.width() - 1, textureColumn));
            columns.start[column] = startAtHorizon + (firstRowOffset > 0 ? step >> 1 : 0);
            columns.step[column] = step;
            columns.stride[column] = sheet.stride();
        }
    }
}
