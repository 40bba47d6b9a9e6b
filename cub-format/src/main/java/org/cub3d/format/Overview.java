package org.cub3d.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.report.FontLettering;
import org.cub3d.format.report.Lettering;
import org.cub3d.format.report.OverviewPainter;
import org.cub3d.format.report.RayFan;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;
import org.cub3d.format.verdict.Analysis;
import org.jspecify.annotations.Nullable;

/**
 * A map from above, with its kinds of cell, the spawn, what cannot be reached, and each fault. It needs rows, but not a
 * valid file. Get one from {@link CubReader#overview}.
 */
public final class Overview {
    private static final int MOST_RAYS = 1000;

    private final Analysis analysis;
    private final Result result;
    private final @Nullable RayFan fan;

    Overview(Analysis analysis, Result result, @Nullable RayFan fan) {
        this.analysis = analysis;
        this.result = result;
        this.fan = fan;
    }

    /** {@return the reading that is shown} */
    public Result result() {
        return result;
    }

    /** {@return whether the file has rows to draw} */
    public boolean hasMap() {
        Document file = analysis.document();
        return file != null && file.map() != null;
    }

    /**
     * Adds the rays of a view, with doors shut. They are those of a frame that has as many columns.
     *
     * @param x in cells, as the file counts them
     * @param y in cells
     * @param heading compass degrees
     * @param fieldOfView the horizontal angle, from 1 to 179
     * @param rays from 1 to 1000
     * @return a changed copy
     * @throws IllegalArgumentException if a number is out of range, or the point is not in a walkable cell
     * @throws InvalidSceneException if there is no map
     */
    public Overview withRays(double x, double y, double heading, double fieldOfView, int rays) {
        Grid grid = map().grid;
        if (!(x >= 0
                && y >= 0
                && grid.contains((int) x, (int) y)
                && grid.cell(grid.index((int) x, (int) y)).isWalkable())) {
            throw new IllegalArgumentException("(" + x + ", " + y + ") is in a wall or outside the map");
        }
        if (!(Double.isFinite(heading) && fieldOfView >= 1 && fieldOfView <= 179 && rays >= 1 && rays <= MOST_RAYS)) {
            throw new IllegalArgumentException(
                    "the heading must be finite, the field of view from 1 to 179, and the rays from 1 to " + MOST_RAYS);
        }
        return new Overview(analysis, result, new RayFan(x, y, heading, fieldOfView, rays));
    }

    /**
     * Draws the picture, which is at most 1200 pixels of map a side. Where there are no fonts, it has no words.
     *
     * @return a PNG file's bytes
     * @throws InvalidSceneException if there is no map
     */
    public byte[] toPng() {
        return toPng(new FontLettering());
    }

    byte[] toPng(Lettering lettering) {
        List<Span> faults = new ArrayList<>();
        analysis.verdict()
                .findings()
                .forEach(finding -> faults.add(
                        Objects.requireNonNullElse(finding.fault().span(), Span.between(map().rows().lines, 0, 0))));
        return new OverviewPainter(map(), result, faults, fan, lettering).toPng();
    }

    private ParsedMap map() {
        Document file = analysis.document();
        ParsedMap map = file == null ? null : file.map();
        if (map == null) {
            throw new InvalidSceneException(result);
        }
        return map;
    }
}
