package org.cub3d.raycast.paint.sprite;

import org.cub3d.format.Heights;
import org.cub3d.raycast.cast.Face;
import org.cub3d.raycast.paint.light.CellLight;
import org.cub3d.raycast.paint.pixel.AlphaBlender;
import org.cub3d.raycast.paint.pixel.Channels;
import org.cub3d.raycast.paint.pixel.PixelPair;
import org.cub3d.raycast.paint.pixel.Tint;
import org.cub3d.raycast.paint.texture.SpriteTexture;
import org.cub3d.raycast.paint.texture.TextureTable;
import org.cub3d.raycast.paint.view.Canvas;
import org.cub3d.raycast.paint.view.Occluders;
import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.paint.view.Windows;
import org.cub3d.raycast.paint.wall.PanelStacks;
import org.cub3d.raycast.world.Terrain;
import org.cub3d.raycast.world.WorldState;

/**
 * Paints bars and see-through doors. Unlike a sprite, a panel has a different depth in each column, so it has no one
 * place in the order from far to near. {@link SpritePainter} therefore asks for the panels behind each sprite before it
 * paints that sprite. A panel is painted a column at a time, which skips its transparent texels at almost no cost.
 */
final class PanelPainter {
    /** A camera may touch a panel. Treating it as this far away keeps the panel's height finite. */
    private static final double MIN_DISTANCE = 1e-9;

    private final WorldState world;
    private final View view;
    private final Canvas canvas;
    private final TextureTable textures;
    private final Occluders occluders;
    private final PanelStacks stacks;
    private final CellLight light;

    boolean sawAnimation;

    // One column of one panel, as set by project.
    private SpriteTexture texture = new SpriteTexture();
    private int firstTexel;
    private double top;
    private double height;

    /** A low roof cuts off the top of a panel. */
    private int firstVisibleRow;

    PanelPainter(
            WorldState world,
            View view,
            TextureTable textures,
            Occluders occluders,
            PanelStacks stacks,
            CellLight light) {
        this.occluders = occluders;
        this.world = world;
        this.view = view;
        this.canvas = view.canvas;
        this.textures = textures;
        this.stacks = stacks;
        this.light = light;
    }

    /** Paints the panels in a range of columns that are beyond a depth, and have not yet been painted. */
    void paintBehind(double depth, int from, int to) {
        for (int column = from; column < to && stacks.hasAny(); column++) {
            while (hasPanelBehind(depth, column)) {
                paintColumn(stacks.farthest(column), column);
                stacks.removeFarthest(column);
            }
        }
    }

    /** Does the same for one pixel, but paints nothing. It returns the label that the pixel would then have. */
    int labelBehind(double depth, int column, int row, int background) {
        int label = background;
        while (stacks.hasAny() && hasPanelBehind(depth, column)) {
            int face = stacks.farthest(column);
            project(face, column, depthOf(face, column));
            if (row >= firstVisibleRow
                    && row < firstRow(texture.height())
                    && texel(texelYAt(row)) != 0
                    && occluders
                                    .visibleRows(column, depthOf(face, column), row, row + 1)
                                    .count()
                            > 0) {
                label = world.tiles.kind(Face.cell(face)).symbol;
            }
            stacks.removeFarthest(column);
        }
        return label;
    }

    private boolean hasPanelBehind(double depth, int column) {
        return !stacks.isEmpty(column) && depthOf(stacks.farthest(column), column) > depth;
    }

    private double depthOf(int face, int column) {
        double distance = Math.abs(Face.plane(face, world) - (Face.isEastOrWest(face) ? view.x() : view.y()));
        double slope = view.slope(column);
        return Math.max(MIN_DISTANCE, distance)
                / Math.abs(Face.isEastOrWest(face) ? view.rayX(slope) : view.rayY(slope));
    }

    private void project(int face, int column, double depth) {
        height = view.focalLength() / depth;
        Heights space = world.terrain.at(Face.cell(face));
        top = canvas.horizon() + (view.eye() - space.level() - Terrain.DOOR_HEIGHT) * height;
        texture = textures.sprite(world.tiles.kind(Face.cell(face)).symbol).mipmapFor(1 / height);
        firstVisibleRow =
                space.roof() < space.level() + Terrain.DOOR_HEIGHT ? view.rowAt(space.roof(), height) : firstRow(0);
        double slope = view.slope(column);
        double along =
                Face.isEastOrWest(face) ? view.y() + depth * view.rayY(slope) : view.x() + depth * view.rayX(slope);
        double fromLeftEdge = (along - Face.leftEdge(face, world)) * Face.rightwardSign(face);
        int texelX = Math.max(0, Math.min(texture.width() - 1, (int) (fromLeftEdge * texture.width())));
        int frame = (int) (view.animationStep() % texture.frameCount());
        firstTexel = frame * texture.height() * texture.width() + texelX;
    }

    private void paintColumn(int face, int column) {
        double depth = depthOf(face, column);
        project(face, column, depth);
        sawAnimation |= texture.frameCount() > 1;
        int visibility = view.fog.visibility(depth);
        int tint = Tint.ofFullLight(visibility);
        if (view.isLit()) {
            light.moveInFrontOf(face);
            tint = light.tintOnRay(column, depth, visibility);
        }
        boolean isShaded = textures.hasShading() && Face.isEastOrWest(face);
        int label = world.tiles.kind(Face.cell(face)).symbol;
        Windows windows = occluders.visibleRows(column, depth, firstVisibleRow, firstRow(texture.height()));
        for (int window = 0; window < windows.count(); window++) {
            int endRow = windows.bottom(window);
            for (int row = windows.top(window); row < endRow; ) {
                int texelY = texelYAt(row);
                int texel = texel(texelY);
                // Adjacent texels that are equal are painted as one.
                while (texelY + 1 < texture.height() && texel(texelY + 1) == texel && height >= texture.height()) {
                    texelY++;
                }
                int nextRow = Math.min(endRow, Math.max(row + 1, firstRow(texelY + 1)));
                if (texel != 0) {
                    int color = Tint.apply(isShaded ? shade(texel) : texel, tint, view.fog.color(), visibility);
                    fill(column, row, nextRow, color, (float) depth, label);
                }
                row = nextRow;
            }
        }
    }

    private static int shade(int texel) {
        int shaded = PixelPair.lower(PixelPair.shade(PixelPair.of(texel, 0)));
        return (texel & Channels.ALPHA) | (shaded & ~Channels.ALPHA);
    }

    private void fill(int column, int firstRow, int endRow, int color, float depth, int label) {
        int[] pixels = canvas.pixels();
        int width = canvas.width();
        boolean isOpaque = color >>> 24 == 0xFF;
        for (int at = firstRow * width + column, end = endRow * width; at < end; at += width) {
            pixels[at] = isOpaque ? color : AlphaBlender.blend(color, pixels[at]);
            canvas.writeDepthAndLabel(at, at + 1, depth, label);
        }
    }

    /** Returns the first row of the frame that shows a row of texels, or a later one. */
    private int firstRow(int texelY) {
        return Math.max(0, Math.min(canvas.height(), (int) Math.ceil(top + texelY * height / texture.height() - 0.5)));
    }

    private int texelYAt(int row) {
        return Math.min(texture.height() - 1, (int) ((row + 0.5 - top) * texture.height() / height));
    }

    private int texel(int texelY) {
        return texture.texels()[firstTexel + texelY * texture.width()];
    }
}
