package org.cub3d.raycast.paint.ground;

import java.util.Arrays;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.texture.FloorAndCeiling;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.Gaps;
import org.cub3d.raycast.paint.wall.Slices;
import org.cub3d.raycast.paint.wall.WallColumns;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Tiles;
import org.jspecify.annotations.Nullable;

/**
 * Paints the floor and the ceiling of a strip, before the walls are painted over them. Plain colours are filled across
 * the whole band. Textures cost more, so they are painted only in the gaps between walls. Ground that is not the
 * same in every cell is left to {@link CellGroundPainter}.
 */
public final class GroundPainter {
    private final Tiles tiles;
    private final View view;
    private final Canvas canvas;
    private final TextureTable textures;
    private final WallColumns columns;
    private final Gaps gaps;
    private final GroundRunPainter runPainter;
    private final CellLight light;
    private final Scratch scratch;

    /** Created for the first scene that needs it. */
    private @Nullable CellGroundPainter cellPainter;

    public GroundPainter(
            Tiles tiles,
            View view,
            TextureTable textures,
            WallColumns columns,
            Slices slices,
            CellLight light,
            Scratch scratch) {
        this.tiles = tiles;
        this.light = light;
        this.scratch = scratch;
        this.view = view;
        this.canvas = view.canvas;
        this.textures = textures;
        this.columns = columns;
        this.gaps = new Gaps(columns, slices);
        this.runPainter = new GroundRunPainter(view, tiles, textures.ground(), scratch);
    }

    /** Paints a strip of row pairs. */
    public void paint(Strip strip) {
        FloorAndCeiling ground = textures.ground();
        if (view.isLit() || tiles.kinds.hasFloors() || tiles.kinds.of(Tiles.FLOOR).isOpenToSky) {
            cellPainter().paint(strip);
        } else if (ground.isPlain()) {
            fillPlain(ground.floor().pairs()[0], strip.firstPair, strip.endPair);
        } else {
            paintTextured(ground, strip);
        }
    }

    private CellGroundPainter cellPainter() {
        if (cellPainter == null) {
            cellPainter = new CellGroundPainter(tiles, view, textures, gaps, light, scratch, columns.maxWidth());
        }
        return cellPainter;
    }

    /** Returns the label of a pixel that no wall covers. */
    public int labelAt(int column, int row) {
        runPainter.moveTo(canvas.rowPairOf(row));
        Kind floor = runPainter.line.floorAt(column);
        if (canvas.isBelowHorizon(row)) {
            return floor.symbol;
        }
        return floor.isOpenToSky ? Labels.SKY : Labels.CEILING;
    }

    private void paintTextured(FloorAndCeiling ground, Strip strip) {
        // Gaps only widen away from the horizon, so those of the outermost row pair include all the others.
        gaps.find(strip.endPair - 1);
        for (int rowPair = strip.firstPair; rowPair < strip.endPair; rowPair++) {
            runPainter.moveTo(rowPair);
            for (int gap = 0; gap < gaps.count(); gap++) {
                runPainter.paintRun(ground, strip, gaps.from(gap), gaps.to(gap));
            }
        }
    }

    private void fillPlain(long colors, int firstPair, int endPair) {
        fillRows(canvas.upperRow(endPair) + 1, canvas.upperRow(firstPair) + 1, PixelPair.upper(colors));
        fillRows(canvas.lowerRow(firstPair), canvas.lowerRow(endPair), PixelPair.lower(colors));
    }

    /** Fills the band's part of a range of rows, from top to bottom. Rows outside the frame are skipped. */
    private void fillRows(int firstRow, int endRow, int color) {
        int[] pixels = canvas.pixels();
        int width = canvas.width();
        int top = Math.max(0, Math.min(canvas.height(), firstRow));
        int bottom = Math.max(0, Math.min(canvas.height(), endRow));
        if (!view.fog.isOn() && columns.to() - columns.from() == width) {
            Arrays.fill(pixels, top * width, bottom * width, color);
            return;
        }
        for (int row = top; row < bottom; row++) {
            Arrays.fill(pixels, row * width + columns.from(), row * width + columns.to(), withFog(color, row));
        }
    }

    private int withFog(int color, int row) {
        if (!view.fog.isOn()) {
            return color;
        }
        double depth = view.groundDepth(canvas.rowPairOf(row));
        return Tint.fog(color, view.fog.color(), view.fog.visibility(depth));
    }
}
