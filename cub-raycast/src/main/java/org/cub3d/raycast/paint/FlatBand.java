package org.cub3d.raycast.paint;

import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.ground.GroundPainter;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.Scratch;
import org.cub3d.raycast.paint.pixel.Strip;
import org.cub3d.raycast.paint.sprite.SpritePainter;
import org.cub3d.raycast.paint.sprite.VisibleSprites;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.FaceFinder;
import org.cub3d.raycast.paint.wall.FarWallPainter;
import org.cub3d.raycast.paint.wall.NearWallPainter;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.paint.wall.Slice;
import org.cub3d.raycast.paint.wall.Slices;
import org.cub3d.raycast.paint.wall.WallColumns;
import org.cub3d.raycast.paint.wall.WallProjector;
import org.cub3d.raycast.world.WorldState;

/**
 * Draws a band of a level with no heights, in which each column shows one wall, centred on the horizon. {@link
 * #findVisible} and {@link #paint} list the steps.
 */
final class FlatBand implements Band {
    /** At a width of 1920 pixels, this many row pairs take half a megabyte, which fits in a core's cache. */
    private static final int ROW_PAIRS_PER_STRIP = 32;

    private final WorldState world;
    private final View view;
    private final Canvas canvas;
    private final Painting painting;

    // What the early steps work out for the later ones.
    private final WallColumns columns;
    private final Slices slices;
    private final VisibleSprites sprites;
    private final Strip strip;
    private final CellLight light;

    // The classes that do the steps.
    private final FaceFinder faceFinder;
    private final WallProjector wallProjector;
    private final DepthLabelWriter depthLabelWriter;
    private final GroundPainter groundPainter;
    private final NearWallPainter nearWallPainter;
    private final FarWallPainter farWallPainter;
    private final SpritePainter spritePainter;

    FlatBand(WorldState world, View view, TextureTable textures, Painting painting, int maxWidth) {
        this.world = world;
        this.view = view;
        this.canvas = view.canvas;
        this.painting = painting;
        columns = new WallColumns(maxWidth);
        slices = new Slices(columns);
        sprites = new VisibleSprites(world, view);
        strip = new Strip(maxWidth);
        light = new CellLight(world, view);
        PanelStacks panels = new PanelStacks(maxWidth);
        Scratch scratch = new Scratch(maxWidth);
        faceFinder = new FaceFinder(world, view, columns, panels, sprites::addSpritesIn);
        wallProjector = new WallProjector(world, view, textures, columns, slices, light);
        depthLabelWriter = new DepthLabelWriter(view, columns, slices);
        groundPainter = new GroundPainter(world.tiles, view, textures, columns, slices, light, scratch);
        nearWallPainter = new NearWallPainter(view, textures, columns);
        farWallPainter = new FarWallPainter(view, textures, columns, scratch);
        spritePainter = new SpritePainter(world, view, textures, columns, panels, light, maxWidth);
    }

    /** Step 1: finds the face that each column shows, and collects the sprites and panels that the rays pass. */
    @Override
    public void findVisible(int from, int to, int spriteLimit) {
        columns.setRange(from, to);
        sprites.clear(spriteLimit);
        faceFinder.findFaces();
    }

    @Override
    public void paint() {
        projectWalls();
        writeDepthsAndLabels();
        chooseWallPainters();
        paintGroundAndWalls();
        paintSprites();
    }

    /**
     * Step 2: computes each column's depth, height, texture coordinates and light, and groups the columns into slices.
     */
    private void projectWalls() {
        if (view.isLit()) {
            light.startFrame();
        }
        wallProjector.projectWalls();
    }

    /** Step 3: writes the depths and labels of walls and ground, if they are wanted. Sprites add theirs in step 6. */
    private void writeDepthsAndLabels() {
        if (canvas.depths() != null || canvas.labels() != null) {
            depthLabelWriter.write();
        }
    }

    /** Step 4: gives the near painter the slices that it would paint faster. The far painter has the rest. */
    private void chooseWallPainters() {
        nearWallPainter.clear();
        for (int i = 0; i < slices.size(); i++) {
            Slice slice = slices.get(i);
            if (painting.prefersNearPainter(nearWallPainter.isCheaperFor(slice, view.loops()))) {
                nearWallPainter.takeIfPossible(slice);
            }
        }
    }

    /**
     * Step 5: paints one strip at a time, outward from the horizon. The ground goes first. It is written along rows,
     * which the CPU can prefetch, and that brings the strip into the cache for the more scattered writes of the walls.
     */
    private void paintGroundAndWalls() {
        strip.from = columns.from();
        strip.to = columns.to();
        for (int firstPair = 0; firstPair < canvas.rowPairCount(); firstPair = strip.endPair) {
            canvas.moveStrip(strip, firstPair, ROW_PAIRS_PER_STRIP);
            groundPainter.paint(strip);
            for (int i = 0; i < slices.size(); i++) {
                Slice slice = slices.get(i);
                if (slice.usesNearPainter()) {
                    nearWallPainter.paint(slice, strip);
                } else {
                    farWallPainter.paint(slice, strip);
                }
            }
            slices.removeEmpty();
        }
    }

    /** Step 6: paints the sprites, bars and see-through doors from far to near. */
    private void paintSprites() {
        spritePainter.startFrame(sprites);
        spritePainter.paint(sprites, columns.from(), columns.to());
    }

    @Override
    public VisibleSprites sprites() {
        return sprites;
    }

    @Override
    public double depth(int column) {
        return columns.depth(column);
    }

    @Override
    public boolean sawAnimation() {
        return wallProjector.sawAnimation() || spritePainter.sawAnimation();
    }

    @Override
    public int labelAt(int column, int row) {
        wallProjector.projectColumn(column);
        return spritePainter.labelAt(sprites, column, row, labelBehindSprites(column, row));
    }

    private int labelBehindSprites(int column, int row) {
        if (columns.covers(column, canvas.rowPairOf(row))) {
            return world.tiles.kind(Face.cell(columns.face(column))).symbol;
        }
        return groundPainter.labelAt(column, row);
    }
}
