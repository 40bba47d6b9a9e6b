package org.cub3d.raycast.paint;

import org.cub3d.raycast.paint.box.PatchPainter;
import org.cub3d.raycast.paint.box.PieceFinder;
import org.cub3d.raycast.paint.box.Pieces;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.sprite.LargeSpriteFinder;
import org.cub3d.raycast.paint.sprite.SpritePainter;
import org.cub3d.raycast.paint.sprite.VisibleSprites;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.world.WorldState;

/**
 * Draws a band of a level with heights, in which a column can show any number of floors, faces and roofs. It finds them
 * by columns, and paints them by rows. {@link #findVisible} and {@link #paint} list the steps.
 */
final class BoxBand implements Band {
    private final View view;

    // What the early steps work out for the later ones.
    private final Pieces pieces;
    private final VisibleSprites sprites;
    private final CellLight light;

    // The classes that do the steps.
    private final PieceFinder pieceFinder;
    private final LargeSpriteFinder largeSpriteFinder;
    private final PatchPainter patchPainter;
    private final SpritePainter spritePainter;

    private int from;
    private int to;

    BoxBand(WorldState world, View view, TextureTable textures, int maxWidth, int maxHeight) {
        this.view = view;
        pieces = new Pieces(view, maxWidth, maxHeight);
        sprites = new VisibleSprites(world, view);
        light = new CellLight(world, view);
        PanelStacks panels = new PanelStacks(maxWidth);
        pieceFinder = new PieceFinder(world, view, pieces, panels, sprites::addSpritesIn, maxWidth);
        largeSpriteFinder = new LargeSpriteFinder(world, view, sprites, pieceFinder.reaches);
        patchPainter = new PatchPainter(world, view, textures, pieces, light, maxWidth, maxHeight);
        spritePainter = new SpritePainter(world, view, textures, pieces, panels, light, maxWidth);
    }

    /**
     * Step 1: cuts each column into the pieces that it shows, and collects the sprites and panels that the rays pass.
     */
    @Override
    public void findVisible(int firstColumn, int endColumn, int spriteLimit) {
        from = firstColumn;
        to = endColumn;
        sprites.clear(spriteLimit);
        for (int column = from; column < to; column = pieces.to()) {
            pieceFinder.findPieces(column, to);
        }
        largeSpriteFinder.find(from, to);
    }

    /**
     * Step 2 paints the pieces, and step 3 the sprites that they do not hide. A view over very many cells has more
     * pieces than can be kept. They are then found again, as many columns at a time as fit.
     */
    @Override
    public void paint() {
        if (view.isLit()) {
            light.startFrame();
        }
        patchPainter.startFrame(from, to);
        spritePainter.startFrame(sprites);
        for (int column = from; column < to; column = pieces.to()) {
            if (pieces.from() != column) {
                pieceFinder.findPieces(column, to);
            }
            patchPainter.paint();
            spritePainter.paint(sprites, column, pieces.to());
        }
    }

    @Override
    public int labelAt(int column, int row) {
        pieceFinder.findPieces(column, column + 1);
        return spritePainter.labelAt(sprites, column, row, patchPainter.labelAt(column, row));
    }

    @Override
    public VisibleSprites sprites() {
        return sprites;
    }

    @Override
    public double depth(int column) {
        return pieces.depthAtHorizon(column);
    }

    @Override
    public boolean sawAnimation() {
        return patchPainter.sawAnimation() || spritePainter.sawAnimation();
    }
}
