package org.cub3d.format.overview;

import java.util.List;
import org.cub3d.format.Result;
import org.cub3d.format.Size;
import org.cub3d.format.Spawn;
import org.cub3d.format.grid.Steps;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Draws an {@link org.cub3d.format.Overview}: the map from above, markers on top of it, and a caption below it.
 * {@link #paint} lists the steps.
 */
public final class OverviewPainter {
    private final ParsedMap map;
    private final boolean isSkyByDefault;
    private final Steps steps;
    private final Result result;
    private final List<Span> spans;
    private final @Nullable RayFan rays;
    private final Lettering lettering;

    /**
     * Prepares to draw a map.
     *
     * @param spans where each of the result's diagnostics is in the file, in the same order as the diagnostics
     * @param rays the rays to draw, or null for none
     */
    public OverviewPainter(
            ParsedMap map, Header header, Result result, List<Span> spans, @Nullable RayFan rays, Lettering lettering) {
        this.map = map;
        this.isSkyByDefault = header.hasSkyCeiling();
        this.steps = new Steps(map.grid, map.spawnCell(), header.heights());
        this.result = result;
        this.spans = spans;
        this.rays = rays;
        this.lettering = lettering;
    }

    /** Draws the picture, and returns it as a PNG file. */
    public byte[] toPng(OverviewStyle style) {
        Size size = style.size();
        if (size == null) {
            OverviewLayout layout = OverviewLayout.fitting(map.grid.width, map.grid.height, style);
            OverviewCanvas canvas = new OverviewCanvas(
                    layout.pictureWidth(), layout.captionTop() + FooterPainter.MAX_HEIGHT, lettering);
            return canvas.toPng(paint(canvas, layout, style));
        }
        // The caption's height depends on what is drawn, so a first picture only measures it.
        int captionHeight =
                style.showsLegend() ? paint(canvasOf(size), layoutIn(size, 0, style), style) - size.height() : 0;
        boolean hasRoom = captionHeight <= size.height() / 2;
        OverviewStyle shown = hasRoom ? style : new OverviewStyle(size, style.hasAxes(), false);
        OverviewCanvas canvas = canvasOf(size);
        paint(canvas, layoutIn(size, hasRoom ? captionHeight : 0, shown), shown);
        return canvas.toPng(size.height());
    }

    private OverviewCanvas canvasOf(Size size) {
        return new OverviewCanvas(size.width(), size.height(), lettering);
    }

    private OverviewLayout layoutIn(Size size, int captionHeight, OverviewStyle style) {
        return OverviewLayout.within(size, captionHeight, map.grid.width, map.grid.height, style);
    }

    /** Returns the y at which the picture ends. */
    private int paint(OverviewCanvas canvas, OverviewLayout layout, OverviewStyle style) {
        MapPainter mapPainter = new MapPainter(canvas, layout, map, steps);
        mapPainter.paintCells(result.diagnostics(), isSkyByDefault);
        mapPainter.paintGridAndCharacters();
        new HeightPainter(canvas, layout, steps).paint();
        if (style.showsAxes()) {
            mapPainter.paintRulers();
        }

        canvas.enableAntialiasing();
        MarkerPainter markers = new MarkerPainter(canvas, layout, map);
        if (rays != null) {
            markers.paintRays(rays);
        }
        Spawn spawn = map.spawn;
        if (spawn != null) {
            markers.paintSpawn(spawn);
        }
        markers.paintRings(result.diagnostics(), spans, style.showsLegend());

        FooterPainter caption = new FooterPainter(canvas, layout.captionTop());
        if (style.showsLegend()) {
            caption.paintColorKey();
            caption.paintDiagnostics(result, map.rows());
        }
        return caption.bottom();
    }
}
