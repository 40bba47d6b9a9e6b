package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.texture.SpriteTexture;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.paint.wall.WallColumns;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Paints sprites by the painter's algorithm: from far to near, so that nearer ones cover farther ones. Each is drawn
 * only in the columns where it is nearer than the wall. Bars and see-through doors are painted among them.
 */
public final class SpritePainter {
    private static final int VIEW_COUNT = TextureTable.VIEW_COUNT;

    private static final double EYE_HEIGHT = 0.5;

    private final WorldState world;
    private final View view;
    private final TextureTable textures;
    private final WallColumns columns;
    private final SpriteBlitter blitter;
    private final DepthEffects effects;
    private final PanelPainter panelPainter;
    private boolean sawAnimation;

    public SpritePainter(
            WorldState world,
            View view,
            TextureTable textures,
            WallColumns columns,
            PanelStacks panels,
            CellLight light) {
        this.world = world;
        this.view = view;
        this.textures = textures;
        this.columns = columns;
        this.blitter = new SpriteBlitter(columns.maxWidth());
        this.effects = new DepthEffects(view, light);
        this.panelPainter = new PanelPainter(world, view, textures, panels, light);
    }

    /** Paints the sprites and the panels, and leaves the collection empty. */
    public void paint(VisibleSprites sprites) {
        sawAnimation = false;
        panelPainter.sawAnimation = false;
        while (!sprites.isEmpty()) {
            SpriteState sprite = sprites.removeFarthest();
            double depth = view.depthOf(sprite.x(), sprite.y());
            project(sprite, depth);
            panelPainter.paintBehind(
                    depth, Math.max(columns.from(), blitter.left()), Math.min(columns.to(), blitter.right()));
            effects.use(sprite, depth);
            paintInFrontOfWalls(depth, world.sprites.cellBeyondCorner(sprite));
        }
        panelPainter.paintBehind(0, columns.from(), columns.to());
    }

    /** Returns true if any sprite or panel of the last call of {@link #paint} is animated. */
    public boolean sawAnimation() {
        return sawAnimation || panelPainter.sawAnimation;
    }

    /**
     * Returns the label of the nearest sprite or panel that shows in a pixel, or {@code background} if none does. It
     * leaves the collection empty.
     */
    public int labelAt(VisibleSprites sprites, int column, int row, int background) {
        int label = background;
        while (!sprites.isEmpty()) {
            SpriteState sprite = sprites.removeFarthest();
            double depth = view.depthOf(sprite.x(), sprite.y());
            project(sprite, depth);
            label = panelPainter.labelBehind(depth, column, row, label);
            if (showsIn(column, depth, world.sprites.cellBeyondCorner(sprite)) && blitter.covers(column, row)) {
                label = Labels.ofSprite(sprite.id());
            }
        }
        return panelPainter.labelBehind(0, column, row, label);
    }

    private void paintInFrontOfWalls(double depth, int hiddenCell) {
        Canvas canvas = view.canvas;
        int end = Math.min(columns.to(), blitter.right());
        for (int column = Math.max(columns.from(), blitter.left()); column < end; column++) {
            int from = column;
            while (column < end && showsIn(column, depth, hiddenCell)) {
                column++;
            }
            if (from < column) {
                blitter.paint(canvas.pixels(), canvas.width(), canvas.height(), from, column, effects);
            }
        }
    }

    /** Returns true if a sprite is nearer than the wall in a column, and that part of it is not in a hidden cell. */
    private boolean showsIn(int column, double depth, int hiddenCell) {
        return depth < columns.depth(column) && (hiddenCell == Tiles.OFF_MAP || hiddenCell != cellAt(column, depth));
    }

    private int cellAt(int column, double depth) {
        double slope = view.slope(column);
        return world.tiles.cellAt(view.x() + depth * view.rayX(slope), view.y() + depth * view.rayY(slope));
    }

    /** Gives the blitter a sprite's picture, and the square that it fills on the screen. */
    private void project(SpriteState sprite, double depth) {
        double pixelsPerCell = view.focalLength() / depth;
        double size = sprite.scale() * pixelsPerCell;
        double centerBelowEye = EYE_HEIGHT - sprite.elevation() - sprite.scale() / 2;
        double centerX = 0.5 * view.canvas.width() + view.offsetOf(sprite.x(), sprite.y()) * pixelsPerCell;
        double centerY = view.canvas.horizon() + centerBelowEye * pixelsPerCell;
        SpriteTexture texture = textures.sprite(sprite.symbol()).mipmapFor(1 / size);
        blitter.place(texture, choosePicture(sprite, texture.frameCount()), centerX, centerY, size);
        sawAnimation |= sprite.isAnimated() && texture.frameCount() > 1;
    }

    /** Chooses one of a texture's pictures, by the animation's frame and by the side from which the sprite is seen. */
    private int choosePicture(SpriteState sprite, int pictureCount) {
        long frame = sprite.frameAt(view.animationStep());
        if (!sprite.hasViews() || pictureCount < VIEW_COUNT) {
            return (int) (frame % pictureCount);
        }
        double towardCamera = Compass.headingOf(view.x() - sprite.x(), view.y() - sprite.y());
        double degreesFromFront = Compass.normalize(towardCamera - sprite.heading());
        int side = (int) (degreesFromFront * VIEW_COUNT / 360 + 0.5) % VIEW_COUNT;
        return (int) (frame % (pictureCount / VIEW_COUNT)) * VIEW_COUNT + side;
    }
}
