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

/**
 * Paints a patch of an upright face or a panel. Each column has one depth, so one column of the texture, one scale and
 * one tint.
 */
public final class FacePainter {
    private static final double ONE = 0x1p32;

    /** For each column of the patch, the face's depth. */
    public final double[] depths;

    private final View view;
    private final Canvas canvas;
    private final CellLight light;
    private final PixelPatch patch;
    private final FaceRun run;
    private final PixelPatch.SpanPainter depthSpans = this::writeDepthsAndLabels;
    private final float[] floatDepths;
    private int label;

    public FacePainter(View view, CellLight light, PixelPatch patch, Scratch scratch) {
        this.view = view;
        this.canvas = view.canvas;
        this.light = light;
        this.patch = patch;
        this.run = new FaceRun(patch, scratch);
        this.depths = new double[patch.tops.length];
        this.floatDepths = new float[patch.tops.length];
    }

    /**
     * Paints the patch, a part at a time for each mipmap that it needs.
     *
     * @param leftEdge where the texture starts along the face, as {@link Face#leftEdge} gives it
     * @param base a height at which the texture starts
     */
    public void paint(int face, double leftEdge, double base, BoxTexture texture, int newLabel) {
        label = newLabel;
        for (int end = patch.to; patch.from < end; patch.from = patch.to) {
            BoxTexture mipmap = mipmapAt(patch.from, texture);
            patch.to = end;
            while (mipmapAt(patch.to - 1, texture) != mipmap) {
                patch.to--;
            }
            project(face, leftEdge, base, mipmap);
            view.loops().drawFace(run);
            if (canvas.depths() != null || canvas.labels() != null) {
                patch.forEachSpan(depthSpans);
            }
        }
    }

    /** Returns true if a panel is not fully transparent in one row of the patch's first column. It paints nothing. */
    public boolean covers(int row, int face, double leftEdge, double base, BoxTexture texture) {
        project(face, leftEdge, base, mipmapAt(patch.from, texture));
        return run.texelAt(patch.from, row) != 0;
    }

    private BoxTexture mipmapAt(int column, BoxTexture texture) {
        return texture.mipmapFor(depths[column] / view.focalLength());
    }

    private void project(int face, double leftEdge, double base, BoxTexture mipmap) {
        mipmap.show(view.animationStep(), run.texels);
        run.pixels = canvas.pixels();
        run.width = canvas.width();
        run.halfPixelsOfRowZero = canvas.halfPixelsBelowHorizon(0);
        run.origin = (int) (long) ((base - view.eye()) * ONE);
        run.isTinted = view.isLit() || view.fog.isOn();
        run.fogColor = view.fog.color();
        boolean isEastOrWest = Face.isEastOrWest(face);
        int texelsPerCell = Face.rightwardSign(face) * run.texels.width;
        double stepPerDepth = 0.5 * ONE / view.focalLength();
        for (int column = patch.from; column < patch.to; column++) {
            double depth = depths[column];
            floatDepths[column] = (float) depth;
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
        if (run.texels.hasAlpha) {
            for (int column = from; column < to; column++) {
                if (run.texelAt(column, row) != 0) {
                    canvas.writeDepthAndLabel(rowStart + column, rowStart + column + 1, floatDepths[column], label);
                }
            }
            return;
        }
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
