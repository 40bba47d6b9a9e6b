package org.cub3d.raycast.paint.box;

import java.util.Arrays;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.FaceRun;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.texture.BoxTexture;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;

/** Paints a patch of an upright face. Each column has one depth, so one column of the texture, one scale and one tint. */
final class FacePainter {
    private static final double ONE = 0x1p32;

    /** For each column of the patch, the face's depth. */
    final double[] depths;

    private final View view;
    private final Canvas canvas;
    private final CellLight light;
    private final PixelPatch patch;
    private final FaceRun run;
    private final PixelPatch.SpanPainter depthSpans = this::writeDepthsAndLabels;
    private final float[] floatDepths;
    private int label;

    FacePainter(View view, CellLight light, PixelPatch patch, Scratch scratch) {
        this.view = view;
        this.canvas = view.canvas;
        this.light = light;
        this.patch = patch;
        this.run = new FaceRun(patch, scratch);
        this.depths = new double[patch.tops.length];
        this.floatDepths = new float[patch.tops.length];
    }

    /** Paints the patch, a part at a time for each mipmap that it needs. */
    void paint(Piece first, double leftEdge, BoxTexture texture, int newLabel) {
        run.pixels = canvas.pixels();
        run.width = canvas.width();
        run.halfPixelsOfRowZero = canvas.halfPixelsBelowHorizon(0);
        run.origin = (int) (long) ((first.height - view.eye()) * ONE);
        run.isTinted = view.isLit() || view.fog.isOn();
        run.fogColor = view.fog.color();
        label = newLabel;
        if (canvas.depths() != null || canvas.labels() != null) {
            for (int column = patch.from; column < patch.to; column++) {
                floatDepths[column] = (float) depths[column];
            }
            patch.forEachSpan(depthSpans);
        }
        for (int end = patch.to; patch.from < end; patch.from = patch.to) {
            BoxTexture mipmap = mipmapAt(patch.from, texture);
            patch.to = end;
            while (mipmapAt(patch.to - 1, texture) != mipmap) {
                patch.to--;
            }
            mipmap.show(view.animationStep(), run.texels);
            project(first.face, leftEdge);
            view.loops().drawFace(run);
        }
    }

    private BoxTexture mipmapAt(int column, BoxTexture texture) {
        return texture.mipmapFor(depths[column] / view.focalLength());
    }

    private void project(int face, double leftEdge) {
        boolean isEastOrWest = Face.isEastOrWest(face);
        int texelsPerCell = Face.rightwardSign(face) * run.texels.width;
        double stepPerDepth = 0.5 * ONE / view.focalLength();
        for (int column = patch.from; column < patch.to; column++) {
            double depth = depths[column];
            double slope = view.slope(column);
            double x = view.x() + depth * view.rayX(slope);
            double y = view.y() + depth * view.rayY(slope);
            int texelX = (int) (((isEastOrWest ? y : x) - leftEdge) * texelsPerCell);
            run.texelXs[column] = Math.max(0, Math.min(run.texels.width - 1, texelX));
            run.steps[column] = (int) (long) (depth * stepPerDepth);
            if (run.isTinted) {
                int visibility = view.fog.visibility(depth);
                run.visibilities[column] = visibility;
                run.tints[column] = view.isLit() ? light.tintAt(x, y, visibility) : Tint.ofFullLight(visibility);
            }
        }
    }

    private void writeDepthsAndLabels(int row, int from, int to) {
        int rowStart = row * canvas.width();
        float[] frameDepths = canvas.depths();
        if (frameDepths != null) {
            System.arraycopy(floatDepths, from, frameDepths, rowStart + from, to - from);
        }
        int[] labels = canvas.labels();
        if (labels != null) {
            Arrays.fill(labels, rowStart + from, rowStart + to, label);
        }
    }
}
