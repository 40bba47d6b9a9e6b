package org.cub3d.raycast.paint.box;

import java.util.Objects;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.pixel.PlaneSpan;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.texture.BoxTexture;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.jspecify.annotations.Nullable;

/**
 * Paints the spans of a floor, a ceiling or a top, within one cell. At any height, a row of such a surface has one
 * depth, and its pixels show evenly spaced points along a straight line.
 */
final class PlanePainter implements PixelPatch.SpanPainter {
    private static final double ONE = 0x1p32;

    private final View view;
    private final Canvas canvas;
    private final CellLight light;
    private final PlaneSpan span;

    // The surface that is being painted.
    private double belowEye;
    private @Nullable BoxTexture texture;
    private int label;

    PlanePainter(View view, CellLight light, int maxWidth, Scratch scratch) {
        this.view = view;
        this.canvas = view.canvas;
        this.light = light;
        this.span = new PlaneSpan(maxWidth, scratch);
    }

    void use(double height, BoxTexture newTexture, int newLabel) {
        belowEye = view.eye() - height;
        texture = newTexture;
        label = newLabel;
        span.pixels = canvas.pixels();
        span.isLit = view.isLit();
        span.ramps.fogColor = view.fog.color();
    }

    @Override
    public void paint(int row, int from, int to) {
        double cellsPerPixel = 2 * belowEye / canvas.halfPixelsBelowHorizon(row);
        double depth = cellsPerPixel * view.focalLength();
        double x = view.x() + depth * view.rayX(view.slope(0));
        double y = view.y() + depth * view.rayY(view.slope(0));
        double stepX = view.rightX() * cellsPerPixel;
        double stepY = view.rightY() * cellsPerPixel;
        span.from = from;
        span.to = to;
        span.rowStart = row * canvas.width();
        span.startX = (int) (long) (x * ONE);
        span.startY = (int) (long) (y * ONE);
        span.stepX = (int) (long) (stepX * ONE);
        span.stepY = (int) (long) (stepY * ONE);
        // A pixel's size is the geometric mean of its width and its foreshortened length.
        double foreshortening = depth / Math.abs(belowEye);
        double pixelSize = foreshortening > 1 ? cellsPerPixel * Math.sqrt(foreshortening) : cellsPerPixel;
        Objects.requireNonNull(texture).mipmapFor(pixelSize).show(view.animationStep(), span.texels);
        span.ramps.visibility = view.fog.visibility(depth);
        if (span.isLit) {
            findRamps(x, y, stepX, stepY);
        }
        view.loops().drawPlane(span);
        canvas.writeDepthAndLabel(span.rowStart + from, span.rowStart + to, (float) depth, label);
    }

    private void findRamps(double x, double y, double stepX, double stepY) {
        LightRamps ramps = span.ramps;
        ramps.count = 0;
        ramps.bounds[0] = span.from;
        for (int column = span.from; column < span.to; column = ramps.bounds[ramps.count]) {
            int origin = LightRamps.originOf(column);
            int end = Math.min(span.to, origin + LightRamps.BLOCK_WIDTH / 2);
            light.addRamp(ramps, end, x + origin * stepX, y + origin * stepY, stepX, stepY);
        }
    }
}
