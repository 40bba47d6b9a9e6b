package org.cub3d.format.overview;

import java.util.List;
import org.cub3d.format.Result;
import org.cub3d.format.Spawn;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Draws an {@link org.cub3d.format.Overview}: the map from above, markers on top of it, and a caption below it.
 * {@link #toPng} lists the steps.
 */
public final class OverviewPainter {
    private final ParsedMap map;
    private final boolean isSkyByDefault;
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
        this.result = result;
        this.spans = spans;
        this.rays = rays;
        this.lettering = lettering;
    }

    /** Draws the picture, and returns it as a PNG file. */
    public byte[] toPng() {
        OverviewLayout layout = OverviewLayout.fitting(map.grid.width, map.grid.height);
        int maxHeight = layout.captionTop() + FooterPainter.MAX_HEIGHT;
        OverviewCanvas canvas = new OverviewCanvas(layout.pictureWidth(), maxHeight, lettering);

        MapPainter mapPainter = new MapPainter(canvas, layout, map);
        mapPainter.paintCells(result.diagnostics(), isSkyByDefault);
        mapPainter.paintGridAndCharacters();
        mapPainter.paintRulers();

        canvas.enableAntialiasing();
        MarkerPainter markers = new MarkerPainter(canvas, layout, map);
        if (rays != null) {
            markers.paintRays(rays);
        }
        Spawn spawn = map.spawn;
        if (spawn != null) {
            markers.paintSpawn(spawn);
        }
        markers.paintRings(result.diagnostics(), spans);

        FooterPainter caption = new FooterPainter(canvas, layout.captionTop());
        caption.paintColorKey();
        caption.paintDiagnostics(result, map.rows());
        return canvas.toPng(caption.bottom());
    }
}
