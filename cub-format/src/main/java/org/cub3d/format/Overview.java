package org.cub3d.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.cub3d.format.check.Document;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.overview.FontLettering;
import org.cub3d.format.overview.Lettering;
import org.cub3d.format.overview.OverviewPainter;
import org.cub3d.format.overview.OverviewStyle;
import org.cub3d.format.overview.RayFan;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.text.Span;
import org.cub3d.format.verdict.Analysis;
import org.jspecify.annotations.Nullable;

/**
 * A top-down picture of a map. It shows the kinds of cell, the spawn, the unreachable areas and each diagnostic. The
 * file must have map rows, but need not be valid. Get one from {@link CubReader#overview} or
 * {@link CubDocument#overview}.
 *
 * @since 0.2.0
 */
public final class Overview {
    private static final int MAX_RAYS = 1000;
    private static final int MAX_SIDE = 4096;

    private final Analysis analysis;
    private final Result result;
    private final @Nullable RayFan fan;

    private final OverviewStyle style;

    Overview(Analysis analysis, Result result) {
        this(analysis, result, null, OverviewStyle.USUAL);
    }

    private Overview(Analysis analysis, Result result, @Nullable RayFan fan, OverviewStyle style) {
        this.style = style;
        this.analysis = analysis;
        this.result = result;
        this.fan = fan;
    }

    /** {@return the result of reading the file} */
    public Result result() {
        return result;
    }

    /** {@return whether the file has rows to draw} */
    public boolean hasMap() {
        Document file = analysis.document();
        return file != null && file.map() != null;
    }

    /**
     * Adds the rays that a renderer would cast from a position, for a frame that is {@code rays} pixels wide. All doors
     * are closed.
     *
     * @param x the distance from the left edge of the map as it is written in the file, in cells
     * @param y the distance from its top edge, in cells
     * @param heading the direction of view, in degrees clockwise from north
     * @param fieldOfView the horizontal field of view in degrees, from 1 to 179
     * @param rays the number of rays, from 1 to 1000
     * @return a copy of this overview with the rays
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
        if (!(Double.isFinite(heading) && fieldOfView >= 1 && fieldOfView <= 179 && rays >= 1 && rays <= MAX_RAYS)) {
            throw new IllegalArgumentException(
                    "the heading must be finite, the field of view from 1 to 179, and the rays from 1 to " + MAX_RAYS);
        }
        return new Overview(analysis, result, new RayFan(x, y, heading, fieldOfView, rays), style);
    }

    /**
     * Sets the size of the whole picture. The map keeps its shape, and is centred. If a side is under 300 pixels, there
     * are no axes and no legend. A legend that would take more than half of the height is left out.
     *
     * @param width the width in pixels, from 1 to 4096
     * @param height the height in pixels, from 1 to 4096
     * @return a copy of this overview with that size
     * @throws IllegalArgumentException if a side is out of range
     * @since 0.4.0
     */
    public Overview withSize(int width, int height) {
        if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "each side must be from 1 to " + MAX_SIDE + " pixels, not " + width + "x" + height);
        }
        return with(new OverviewStyle(new Size(width, height), style.hasAxes(), style.hasLegend()));
    }

    /**
     * {@return a copy of this overview without the numbers of the rows and columns, or their margins}
     *
     * @since 0.4.0
     */
    public Overview withoutAxes() {
        return with(new OverviewStyle(style.size(), false, style.hasLegend()));
    }

    /**
     * {@return a copy of this overview without the key to its colours and the list of diagnostics}
     *
     * @since 0.4.0
     */
    public Overview withoutLegend() {
        return with(new OverviewStyle(style.size(), style.hasAxes(), false));
    }

    private Overview with(OverviewStyle changed) {
        return new Overview(analysis, result, fan, changed);
    }

    /**
     * Draws the picture. Unless a size is set, the map takes up at most 1200 pixels in each direction. On a system with
     * no fonts, the picture has no text.
     *
     * @return the bytes of a PNG file
     * @throws InvalidSceneException if there is no map
     */
    public byte[] toPng() {
        return toPng(new FontLettering());
    }

    byte[] toPng(Lettering lettering) {
        List<Span> problems = new ArrayList<>();
        analysis.verdict()
                .findings()
                .forEach(finding -> problems.add(
                        Objects.requireNonNullElse(finding.problem().span(), Span.between(map().rows().lines, 0, 0))));
        ParsedMap map = map();
        Document file = Objects.requireNonNull(analysis.document());
        return new OverviewPainter(map, file.header(), result, problems, fan, lettering).toPng(style);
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
