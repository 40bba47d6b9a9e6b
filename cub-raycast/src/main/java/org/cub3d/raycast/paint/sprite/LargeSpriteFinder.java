package org.cub3d.raycast.paint.sprite;

import org.cub3d.raycast.paint.view.View;
import org.cub3d.raycast.world.LargeSprites;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.WorldState;

/** Adds the sprites that are wider than a cell, which the rays may have passed without crossing their cells. */
public final class LargeSpriteFinder {
    private final WorldState world;
    private final View view;
    private final VisibleSprites sprites;
    private final double[] reaches;

    /** {@code reaches} has, for each column, the depth beyond which it shows nothing. */
    public LargeSpriteFinder(WorldState world, View view, VisibleSprites sprites, double[] reaches) {
        this.world = world;
        this.view = view;
        this.sprites = sprites;
        this.reaches = reaches;
    }

    /** Searches the chunks near the triangle that the rays of a range of columns have swept. */
    public void find(int from, int to) {
        LargeSprites large = world.largeSprites;
        if (large.isEmpty()) {
            return;
        }
        double reach = 0;
        for (int column = from; column < to; column++) {
            reach = Math.max(reach, reaches[column]);
        }
        double left = view.slope(from);
        double right = view.slope(to - 1);
        int west = firstChunk(view.x(), reach * view.rayX(left), reach * view.rayX(right));
        int east = lastChunk(view.x(), reach * view.rayX(left), reach * view.rayX(right), world.tiles.width());
        int north = firstChunk(view.y(), reach * view.rayY(left), reach * view.rayY(right));
        int south = lastChunk(view.y(), reach * view.rayY(left), reach * view.rayY(right), world.tiles.height());
        for (int chunkY = north; chunkY <= south; chunkY++) {
            for (int chunkX = west; chunkX <= east; chunkX++) {
                for (int id = large.firstIn(chunkX, chunkY); id != LargeSprites.NONE; id = large.nextAfter(id)) {
                    if (isReached(world.sprites.get(id), from, to)) {
                        sprites.add(world.sprites.get(id));
                    }
                }
            }
        }
    }

    private int firstChunk(double camera, double alongLeftRay, double alongRightRay) {
        double least = camera + Math.min(0, Math.min(alongLeftRay, alongRightRay));
        return (int) Math.max(0, least - world.largeSprites.largestScale() / 2) >> LargeSprites.CHUNK_SHIFT;
    }

    private int lastChunk(double camera, double alongLeftRay, double alongRightRay, int side) {
        double most = camera + Math.max(0, Math.max(alongLeftRay, alongRightRay));
        return (int) Math.min(side - 1, most + world.largeSprites.largestScale() / 2) >> LargeSprites.CHUNK_SHIFT;
    }

    /** Returns true if the ray of a column that a sprite spans got as far as the sprite. */
    private boolean isReached(SpriteState sprite, int from, int to) {
        double depth = view.depthOf(sprite.x(), sprite.y());
        double pixelsPerCell = view.focalLength() / depth;
        double center = 0.5 * view.canvas.width() + view.offsetOf(sprite.x(), sprite.y()) * pixelsPerCell;
        double halfSize = sprite.scale() * pixelsPerCell / 2;
        int end = Math.min(to, SpriteBlitter.firstPixelFrom(center + halfSize));
        for (int column = Math.max(from, SpriteBlitter.firstPixelFrom(center - halfSize)); column < end; column++) {
            if (depth < reaches[column]) {
                return true;
            }
        }
        return false;
    }
}
