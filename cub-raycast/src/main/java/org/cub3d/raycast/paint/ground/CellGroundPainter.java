package org.cub3d.raycast.paint.ground;

import java.util.Arrays;
import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.LightRamps;
import org.cub3d.raycast.paint.pixel.PixelLoops;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.Gaps;
import org.cub3d.raycast.world.Tiles;

/**
 * Paints ground that differs from cell to cell, because the scene has kinds of floor, a sky or light. It follows the
 * {@link GroundLine} of each row pair through the cells of the map, and paints each gap between walls in three steps:
 * textures into two buffers, then light on the way to the frame, then the sky over the ceiling.
 */
final class CellGroundPainter {
    private final Tiles tiles;
    private final View view;
    private final Canvas canvas;
    private final TextureTable textures;
    private final Gaps gaps;
    private final CellLight light;
    private final GroundRunPainter runPainter;
    private final GroundLine line;
    private final SkyPainter skyPainter;
    private final LightRamps ramps;

    /** Stands in for the frame while textures are painted. */
    private final Strip buffers;

    // The runs of one gap that have the same floor. Run n has the columns from runBounds[n] up to runBounds[n + 1].
    private final int[] runBounds;
    private final char[] runFloors;
    private int runCount;

    private boolean isSkyReady;

    CellGroundPainter(
            Tiles tiles, View view, TextureTable textures, Gaps gaps, CellLight light, Scratch scratch, int maxWidth) {
        this.tiles = tiles;
        this.view = view;
        this.canvas = view.canvas;
        this.textures = textures;
        this.gaps = gaps;
        this.light = light;
        this.runPainter = new GroundRunPainter(view, tiles, textures.ground(), scratch);
        this.line = runPainter.line;
        this.skyPainter = new SkyPainter(view, textures, maxWidth);
        this.ramps = new LightRamps(maxWidth, scratch);
        this.runBounds = new int[maxWidth + 1];
        this.runFloors = new char[maxWidth];
        // With room to spare on the right, the vector loops never draw over an earlier run.
        this.buffers = new Strip(0);
        buffers.to = maxWidth + PixelLoops.MAX_LANES;
        buffers.useBuffers(new int[buffers.to], new int[buffers.to]);
    }

    /** Paints a strip of row pairs. Strips must come in order, outward from the horizon. */
    void paint(Strip strip) {
        if (strip.firstPair == 0) {
            isSkyReady = false;
        }
        for (int rowPair = strip.firstPair; rowPair < strip.endPair; rowPair++) {
            // Ground behind a wall would need light of its own, so each row pair needs its own gaps.
            gaps.find(rowPair);
            runPainter.moveTo(rowPair);
            for (int gap = 0; gap < gaps.count(); gap++) {
                findRuns(gaps.from(gap), gaps.to(gap));
                paintTextures();
                copyToFrame(strip, rowPair, gaps.from(gap), gaps.to(gap));
                paintSkyAndLabels(strip, rowPair);
            }
        }
    }

    private void findRuns(int from, int to) {
        runCount = 0;
        runBounds[0] = from;
        for (int column = from; column < to; column = runBounds[runCount]) {
            char floor = line.floorAt(column).symbol;
            if (runCount == 0 || runFloors[runCount - 1] != floor) {
                runFloors[runCount++] = floor;
            }
            runBounds[runCount] = tiles.kinds.hasFloors() ? line.endOfCell(column, to) : to;
        }
    }

    private void paintTextures() {
        for (int run = 0; run < runCount; run++) {
            runPainter.paintRun(textures.ground(runFloors[run]), buffers, runBounds[run], runBounds[run + 1]);
        }
    }

    private void copyToFrame(Strip strip, int rowPair, int from, int to) {
        if (view.isLit()) {
            findRamps(from, to);
            view.loops().lightGround(ramps, buffers.upper, buffers.lower, strip, rowPair);
        } else {
            strip.copyFrom(buffers.upper, buffers.lower, rowPair, from, to);
        }
    }

    private void findRamps(int from, int to) {
        ramps.fogColor = view.fog.color();
        ramps.visibility = view.fog.visibility(line.depth);
        ramps.count = 0;
        ramps.bounds[0] = from;
        if (ramps.visibility == 0) {
            // No light gets through the fog, so these cells need not be computed.
            Arrays.fill(ramps.terms, 0, LightRamps.TERMS_PER_RAMP, 0);
            ramps.bounds[++ramps.count] = to;
            return;
        }
        for (int column = from; column < to; column = ramps.bounds[ramps.count]) {
            int origin = LightRamps.originOf(column);
            moveLightTo(column);
            light.addRamp(
                    ramps,
                    line.endOfCell(column, Math.min(to, origin + LightRamps.BLOCK_WIDTH / 2)),
                    GroundLine.toCells(line.startX + origin * line.stepX),
                    GroundLine.toCells(line.startY + origin * line.stepY),
                    GroundLine.toCells(line.stepX),
                    GroundLine.toCells(line.stepY));
        }
    }

    /**
     * A pixel that is exactly at the foot of a wall can round into it, and must still have the light from this side.
     */
    private void moveLightTo(int column) {
        int x = line.cellX(column);
        int y = line.cellY(column);
        if (light.isSolid(tiles.index(x, y))) {
            light.moveToPointBefore(column, line.depth);
        } else {
            light.moveTo(x, y);
        }
    }

    /** The depths and labels already hold those of plain floor and ceiling, so only the differences are written. */
    private void paintSkyAndLabels(Strip strip, int rowPair) {
        for (int run = 0; run < runCount; run++) {
            int from = runBounds[run];
            int to = runBounds[run + 1];
            if (strip.showsUpper() && tiles.kinds.of(runFloors[run]).isOpenToSky) {
                paintSky(strip, rowPair, from, to);
            }
            int[] labels = canvas.labels();
            if (labels != null && strip.showsLower() && runFloors[run] != Labels.FLOOR) {
                Arrays.fill(labels, strip.lowerStart(rowPair) + from, strip.lowerStart(rowPair) + to, runFloors[run]);
            }
        }
    }

    private void paintSky(Strip strip, int rowPair, int from, int to) {
        if (!isSkyReady) {
            skyPainter.startFrame(strip.from, strip.to);
            isSkyReady = true;
        }
        skyPainter.paint(canvas.upperRow(rowPair), from, to);
    }
}
