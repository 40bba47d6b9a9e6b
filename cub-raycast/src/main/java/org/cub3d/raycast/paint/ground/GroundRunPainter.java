package org.cub3d.raycast.paint.ground;

import java.util.Arrays;
import org.cub3d.raycast.paint.pixel.FogVisibility;
import org.cub3d.raycast.paint.pixel.GroundRun;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.texture.FloorAndCeiling;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.Tiles;

/**
 * Paints runs of floor and ceiling in one row pair, each with the textures that it is given. A texture repeats in every
 * cell, so only the fractional part of the {@link GroundLine}'s coordinates matters. Casting them to int keeps just
 * that.
 */
final class GroundRunPainter {
    final GroundLine line;

    private final View view;
    private final GroundRun run;
    private int rowPair;

    /** The size of the patch of ground that one pixel of the row pair covers, in cells. It chooses the mipmap. */
    private double pixelSize;

    GroundRunPainter(View view, Tiles tiles, FloorAndCeiling initial, Scratch scratch) {
        this.view = view;
        this.line = new GroundLine(view, tiles);
        this.run = new GroundRun(initial.floor(), scratch);
    }

    /** Chooses the row pair in which runs are painted. */
    void moveTo(int newRowPair) {
        rowPair = newRowPair;
        line.moveTo(rowPair);
        run.fogColor = view.fog.color();
        // In a lit scene, fog is added later, together with the light.
        run.visibility = view.isLit() ? FogVisibility.FULLY_VISIBLE : view.fog.visibility(line.depth);
        // Foreshortening makes the patch 2 * depth times as long as it is wide. Its size is the geometric mean.
        pixelSize = view.groundCellsPerPixel(rowPair) * Math.sqrt(Math.max(1, 2 * line.depth));
        run.startX = (int) line.startX;
        run.startY = (int) line.startY;
        run.stepX = (int) line.stepX;
        run.stepY = (int) line.stepY;
    }

    /** Paints a range of columns of the current row pair. */
    void paintRun(FloorAndCeiling textures, Strip strip, int from, int to) {
        if (textures.isPlain()) {
            long colors = Tint.fogPair(textures.floor().pairs()[0], view.fog.colorPair(), run.visibility);
            Arrays.fill(
                    strip.upper,
                    strip.upperStart(rowPair) + from,
                    strip.upperStart(rowPair) + to,
                    PixelPair.upper(colors));
            Arrays.fill(
                    strip.lower,
                    strip.lowerStart(rowPair) + from,
                    strip.lowerStart(rowPair) + to,
                    PixelPair.lower(colors));
            return;
        }
        run.from = from;
        run.to = to;
        run.floor = textures.floor().mipmapFor(pixelSize);
        run.ceiling = textures.isShared() ? run.floor : textures.ceiling().mipmapFor(pixelSize);
        view.loops().drawGround(run, strip, rowPair);
    }
}
