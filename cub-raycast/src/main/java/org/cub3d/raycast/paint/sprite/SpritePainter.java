package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.Labels;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.texture.SpriteTexture;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.world.Compass;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;
import org.jspecify.annotations.Nullable;

/**
 * Paints sprites by the painter's algorithm: from far to near, so that nearer ones cover farther ones. Each is drawn
 * only where nothing solid is nearer. Bars and see-through doors are painted among them.
 */
public final class SpritePainter {
    private static final int VIEW_COUNT = TextureTable.VIEW_COUNT;

    private final WorldState world;
    private final View view;
    private final TextureTable textures;
    private final Occluders occluders;
    private final SpriteBlitter blitter;
    private final DepthEffects effects;
    private final PanelStacks panels;
    private final CellLight light;

    /** Created for the first scene that has panels. */
    private @Nullable PanelPainter panelPainter;

    private boolean sawAnimation;

    public SpritePainter(
            WorldState world,
            View view,
            TextureTable textures,
            Occluders occluders,
            PanelStacks panels,
            CellLight light,
            int maxWidth) {
        this.world = world;
        this.view = view;
        this.textures = textures;
        this.occluders = occluders;
        this.blitter = new SpriteBlitter(maxWidth);
        this.effects = new DepthEffects(view, light, maxWidth);
        this.panels = panels;
        this.light = light;
    }

    /** Gets ready to paint some sprites, which can no longer change. */
    public void startFrame(VisibleSprites sprites) {
        sawAnimation = false;
        if (panelPainter == null && world.tiles.kinds.hasPanels()) {
            panelPainter = new PanelPainter(world, view, textures.panels, occluders, panels, light);
        }
        sprites.sort();
    }

    /** Paints the sprites and the panels in a range of columns. */
    public void paint(VisibleSprites sprites, int from, int to) {
        for (int i = 0; i < sprites.size(); i++) {
            SpriteState sprite = sprites.get(i);
            double depth = view.depthOf(sprite.x(), sprite.y());
            project(sprite, depth);
            int left = Math.max(from, blitter.left());
            int right = Math.min(to, blitter.right());
            paintPanelsBehind(depth, left, right);
            effects.use(sprite, depth);
            paintVisibleParts(depth, world.sprites.cellBeyondCorner(sprite), left, right);
        }
        paintPanelsBehind(0, from, to);
    }

    private void paintPanelsBehind(double depth, int from, int to) {
        if (panelPainter != null && panels.hasAny()) {
            sawAnimation |= panelPainter.paintBehind(depth, from, to);
        }
    }

    private int labelOfPanelsBehind(double depth, int column, int row, int background) {
        return panelPainter != null && panels.hasAny()
                ? panelPainter.labelBehind(depth, column, row, background)
                : background;
    }

    /** Returns true if any sprite or panel of this frame is animated. */
    public boolean sawAnimation() {
        return sawAnimation;
    }

    /** Returns the label of the nearest sprite or panel that shows in a pixel, or {@code background} if none does. */
    public int labelAt(VisibleSprites sprites, int column, int row, int background) {
        startFrame(sprites);
        int label = background;
        for (int i = 0; i < sprites.size(); i++) {
            SpriteState sprite = sprites.get(i);
            double depth = view.depthOf(sprite.x(), sprite.y());
            project(sprite, depth);
            label = labelOfPanelsBehind(depth, column, row, label);
            if (blitter.covers(column, row)
                    && !isInCell(column, depth, world.sprites.cellBeyondCorner(sprite))
                    && occluders.visibleRows(column, depth, row, row + 1).count() > 0) {
                label = Labels.ofSprite(sprite.id());
            }
        }
        return labelOfPanelsBehind(0, column, row, label);
    }

    /** A column can show a sprite both below a roof and above it. Each pass paints one such window of every column. */
    private void paintVisibleParts(double depth, int hiddenCell, int from, int to) {
        Canvas canvas = view.canvas;
        int top = Math.max(0, blitter.top());
        int bottom = Math.min(canvas.height(), blitter.bottom());
        int passes = 1;
        for (int pass = 0; pass < passes; pass++) {
            for (int column = from; column < to; column++) {
                int first = column;
                for (; column < to && !isInCell(column, depth, hiddenCell); column++) {
                    Windows windows = occluders.visibleRows(column, depth, top, bottom);
                    if (windows.count() <= pass) {
                        break;
                    }
                    passes = Math.max(passes, windows.count());
                    effects.tops[column] = windows.top(pass);
                    effects.bottoms[column] = windows.bottom(pass);
                }
                if (first < column) {
                    blitter.paint(canvas.pixels(), canvas.width(), first, column, effects);
                }
            }
        }
    }

    private boolean isInCell(int column, double depth, int cell) {
        return cell != Tiles.OFF_MAP && cell == cellAt(column, depth);
    }

    private int cellAt(int column, double depth) {
        double slope = view.slope(column);
        return world.tiles.cellAt(view.x() + depth * view.rayX(slope), view.y() + depth * view.rayY(slope));
    }

    /** Gives the blitter a sprite's picture, and the square that it fills on the screen. */
    private void project(SpriteState sprite, double depth) {
        double pixelsPerCell = view.focalLength() / depth;
        double size = sprite.scale() * pixelsPerCell;
        double centerBelowEye = view.eye() - world.footing.bottomOf(sprite) - sprite.scale() / 2;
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
