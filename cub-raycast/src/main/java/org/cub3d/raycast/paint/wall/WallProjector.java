package org.cub3d.raycast.paint.wall;

import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.texture.WallTexture;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.WorldState;

/**
 * Projects walls onto the screen. From the face that each column shows, it computes the column's depth, height,
 * texture coordinates, fog and light. It also groups the columns into {@link Slice}s.
 */
public final class WallProjector {
    /** A camera may touch a wall. Treating it as this far away keeps the wall's height finite. */
    private static final double MIN_DISTANCE = 1e-9;

    private final WorldState world;
    private final View view;
    private final TextureTable textures;
    private final WallColumns columns;
    private final Slices slices;
    private final CellLight light;
    private boolean sawAnimation;

    public WallProjector(
            WorldState world, View view, TextureTable textures, WallColumns columns, Slices slices, CellLight light) {
        this.light = light;
        this.world = world;
        this.view = view;
        this.textures = textures;
        this.columns = columns;
        this.slices = slices;
    }

    public void projectWalls() {
        slices.clear();
        sawAnimation = false;
        int[] faces = columns.faces;
        int end = columns.to();
        int from = columns.from();
        while (from < end) {
            int to = from + 1;
            while (to < end && faces[to] == faces[from]) {
                to++;
            }
            projectFace(faces[from], from, to);
            from = to;
        }
        if (view.fog.isOn() || view.isLit()) {
            for (int column = columns.from(); column < end; column++) {
                columns.visibilities[column] = view.fog.visibility(columns.depths[column]);
            }
        }
        if (view.isLit()) {
            findTints();
        }
    }

    private void findTints() {
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            light.moveInFrontOf(columns.faces[slice.from]);
            for (int column = slice.from; column < slice.to; column++) {
                columns.tints[column] = light.tintOnRay(column, columns.depths[column], columns.visibilities[column]);
            }
        }
    }

    /** Computes the depth and height of one column. */
    public void projectColumn(int column) {
        slices.clear();
        projectFace(columns.faces[column], column, column + 1);
    }

    /** Returns true if any wall of the last projection has an animated texture. */
    public boolean sawAnimation() {
        return sawAnimation;
    }

    /** Projects the columns that show one face, and adds a slice for each mipmap that they use. */
    private void projectFace(int face, int from, int to) {
        WallTexture texture = textures.wall(Face.visibleKind(face, world), Face.orientation(face));
        sawAnimation |= texture.frameCount() > 1;
        double cameraCoordinate = Face.isEastOrWest(face) ? view.x() : view.y();
        double planeDistance = Math.max(MIN_DISTANCE, Math.abs(Face.plane(face, world) - cameraCoordinate));
        int label = world.tiles.kind(Face.cell(face)).symbol;
        int start = from;
        while (start < to) {
            WallTexture mipmap = mipmapAt(start, texture, face, planeDistance);
            int end = endOfMipmap(mipmap, texture, face, planeDistance, start, to);
            projectColumns(face, planeDistance, mipmap, start, end);
            slices.add(start, end, mipmap, label);
            start = end;
        }
    }

    private WallTexture mipmapAt(int column, WallTexture texture, int face, double planeDistance) {
        if (!texture.hasMipmaps()) {
            return texture;
        }
        double depth = planeDistance / approachRate(Face.isEastOrWest(face), view.slope(column));
        return texture.mipmapFor(depth / view.focalLength());
    }

    /**
     * Returns the first column after {@code from} that needs another mipmap, or {@code to} if there is none. Depth
     * changes in only one direction along a face, so a binary search finds it.
     */
    private int endOfMipmap(WallTexture mipmap, WallTexture texture, int face, double planeDistance, int from, int to) {
        if (mipmapAt(to - 1, texture, face, planeDistance) == mipmap) {
            return to;
        }
        int low = from + 1;
        int high = to;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (mipmapAt(middle, texture, face, planeDistance) == mipmap) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    /** Returns how much closer a ray gets to the plane of a face, for each unit of depth. */
    private double approachRate(boolean isEastOrWest, double slope) {
        return Math.abs(isEastOrWest ? view.rayX(slope) : view.rayY(slope));
    }

    private void projectColumns(int face, double planeDistance, WallTexture texture, int from, int to) {
        boolean isEastOrWest = Face.isEastOrWest(face);
        double halfHeightPerRate = 0.5 * view.focalLength() / planeDistance;
        double cameraFromLeftEdge = (isEastOrWest ? view.y() : view.x()) - Face.leftEdge(face, world);
        int texelsPerCell = Face.rightwardSign(face) * texture.width();
        int animationFrame = texture.frameCount() == 1 ? 0 : (int) (view.animationStep() % texture.frameCount());
        int frameStartX = animationFrame * texture.width();
        int fixedPointHalf = 1 << (textures.wallFractionBits() - 1);
        double texelStepPerDepth = texture.height() / view.focalLength() * fixedPointHalf;
        // The ray's two components are linear in its slope: one toward the face's plane, and one along the face.
        double towardAtCenter = isEastOrWest ? view.rayX(0) : view.rayY(0);
        double towardPerSlope = isEastOrWest ? view.rightX() : view.rightY();
        double alongAtCenter = isEastOrWest ? view.rayY(0) : view.rayX(0);
        double alongPerSlope = isEastOrWest ? view.rightY() : view.rightX();
        int lastTexelX = texture.width() - 1;
        int columnStride = texture.columnStride();
        for (int column = from; column < to; column++) {
            double slope = view.slope(column);
            double rate = Math.abs(towardAtCenter + towardPerSlope * slope);
            double depth = planeDistance / rate;
            columns.depths[column] = depth;
            columns.rowPairCounts[column] = view.canvas.rowPairsCovered(rate * halfHeightPerRate);

            double hitFromLeftEdge = cameraFromLeftEdge + depth * (alongAtCenter + alongPerSlope * slope);
            int texelX = frameStartX + Math.max(0, Math.min(lastTexelX, (int) (hitFromLeftEdge * texelsPerCell)));
            columns.texelXs[column] = texelX;
            columns.texelStarts[column] = texelX * columnStride;
            // The step is rounded down, so a column reads no further than the spare pair at the end of its texels.
            columns.texelSteps[column] = Math.max(1, (int) (depth * texelStepPerDepth));
        }
    }
}
