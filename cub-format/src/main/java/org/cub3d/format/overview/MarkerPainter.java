package org.cub3d.format.overview;

import static org.cub3d.format.overview.OverviewCanvas.circle;

import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.util.List;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Spawn;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;

/**
 * Draws what lies on top of the map in an overview: the rays, an arrow for the spawn, and a ring around each problem.
 * Sizes are in pixels. The arrow and the rings have a minimum size, so they can be seen on a map of any size.
 */
final class MarkerPainter {
    private static final Color RAY_COLOR = new Color(0xD0C020A0, true);
    private static final int MAX_THICK_RAYS = 9;
    private static final float THICK_RAY_WIDTH = 2.5f;
    private static final float THIN_RAY_WIDTH = 1;
    private static final int THICK_RAY_END_RADIUS = 4;
    private static final int THIN_RAY_END_RADIUS = 2;
    private static final int CAMERA_RADIUS = 5;

    private static final double ARROW_SIZE_PER_CELL = 0.36;
    private static final int MIN_ARROW_SIZE = 10;

    private static final double RING_RADIUS_PER_CELL = 0.8;
    private static final int MIN_RING_RADIUS = 20;
    private static final int RING_WIDTH = 4;
    private static final int RING_OUTLINE_WIDTH = 7;

    /** How far a ring's badge is to the right of its centre and above it, as a fraction of the radius. */
    private static final double BADGE_OFFSET = 0.75;

    private final OverviewCanvas canvas;
    private final OverviewLayout layout;
    private final ParsedMap map;

    MarkerPainter(OverviewCanvas canvas, OverviewLayout layout, ParsedMap map) {
        this.canvas = canvas;
        this.layout = layout;
        this.map = map;
    }

    void paintRays(RayFan rays) {
        boolean isThick = rays.count() <= MAX_THICK_RAYS;
        float lineWidth = isThick ? THICK_RAY_WIDTH : THIN_RAY_WIDTH;
        int endRadius = isThick ? THICK_RAY_END_RADIUS : THIN_RAY_END_RADIUS;
        double cameraX = layout.x(rays.x());
        double cameraY = layout.y(rays.y());
        for (int column = 0; column < rays.count(); column++) {
            RayFan.Point end = rays.endOfRay(map.grid, column);
            double endX = layout.x(end.x());
            double endY = layout.y(end.y());
            canvas.stroke(new Line2D.Double(cameraX, cameraY, endX, endY), lineWidth, RAY_COLOR);
            canvas.fill(circle(endX, endY, endRadius), RAY_COLOR);
        }
        canvas.fill(circle(cameraX, cameraY, CAMERA_RADIUS), RAY_COLOR);
    }

    void paintSpawn(Spawn spawn) {
        double size = Math.max(MIN_ARROW_SIZE * layout.markerScale(), ARROW_SIZE_PER_CELL * layout.cellSize());
        AffineTransform transform =
                AffineTransform.getTranslateInstance(layout.x(spawn.x() + 0.5), layout.y(spawn.y() + 0.5));
        transform.rotate(Math.toRadians(spawn.facing().heading()));
        transform.scale(size, size);
        canvas.fill(transform.createTransformedShape(arrowPointingNorth()), Swatch.SPAWN.color());
        canvas.addToColorKey(Swatch.SPAWN);
    }

    private static Shape arrowPointingNorth() {
        Path2D arrow = new Path2D.Double();
        arrow.moveTo(0, -1);
        arrow.lineTo(0.8, 0.9);
        arrow.lineTo(0, 0.4);
        arrow.lineTo(-0.8, 0.9);
        arrow.closePath();
        return arrow;
    }

    /** Draws a ring for each diagnostic that is in a map row. The first is drawn last, so that it ends up on top. */
    void paintRings(List<Diagnostic> diagnostics, List<Span> spans, boolean areNumbered) {
        for (int i = spans.size() - 1; i >= 0; i--) {
            Diagnostic diagnostic = diagnostics.get(i);
            Span span = spans.get(i);
            int y = diagnostic.position().isEmpty() ? -1 : map.rows().rowAt(span.line());
            if (y >= 0) {
                int x = map.rows().cellAt(y, span.from()) + span.columnsPastEnd();
                paintRing(areNumbered ? i + 1 : 0, layout.x(x + 0.5), layout.y(y + 0.5), Swatch.of(diagnostic));
            }
        }
    }

    private void paintRing(int number, double x, double y, Swatch swatch) {
        double radius = Math.max(MIN_RING_RADIUS * layout.markerScale(), RING_RADIUS_PER_CELL * layout.cellSize());
        Shape ring = circle(x, y, radius);
        canvas.stroke(ring, (float) (RING_OUTLINE_WIDTH * layout.markerScale()), Color.WHITE);
        canvas.stroke(ring, (float) (RING_WIDTH * layout.markerScale()), swatch.color());
        canvas.addToColorKey(swatch);
        if (number > 0 && number <= FooterPainter.MAX_LISTED_DIAGNOSTICS) {
            canvas.paintBadge(number, x + BADGE_OFFSET * radius, y - BADGE_OFFSET * radius, swatch);
        }
    }
}
