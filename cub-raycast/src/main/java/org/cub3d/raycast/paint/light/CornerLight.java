package org.cub3d.raycast.paint.light;

import java.util.Arrays;
import org.cub3d.format.Direction;
import org.cub3d.raycast.world.Kind;
import org.cub3d.raycast.world.Lamps;
import org.cub3d.raycast.world.SpriteState;
import org.cub3d.raycast.world.Tiles;
import org.cub3d.raycast.world.WorldState;

/**
 * Computes the light at one corner of a cell, by the rules under "Light" in docs/format.md. Cells that share a corner
 * get the same light there unless a wall or a door parts them, so light is smooth in the open and does not leak.
 *
 * <p>The lamps are added up in whole numbers, so the result does not depend on their order.
 */
final class CornerLight {
    /** The sums have this many fraction bits. */
    private static final int FRACTION_BITS = 12;

    private static final int FULL = 255 << FRACTION_BITS;

    private static final Direction[] SIDES = Direction.values();

    private final WorldState world;
    private final Tiles tiles;
    private final Shadows shadows;

    // The corner that is being computed.
    private int cellX;
    private int cellY;
    private int cornerX;
    private int cornerY;

    /** The light so far in blue, green and red. */
    private final int[] sums = new int[3];

    CornerLight(WorldState world) {
        this.world = world;
        this.tiles = world.tiles;
        this.shadows = new Shadows(world);
    }

    /** Returns the light as {@code 0xRRGGBB}. {@code east} and {@code south}, each 0 or 1, choose the corner. */
    int compute(int x, int y, int east, int south) {
        cellX = x;
        cellY = y;
        cornerX = x + east;
        cornerY = y + south;
        startWithAmbientLight();
        addSpriteLamps();
        addFixedLamps();
        int light = 0;
        for (int channel = 0; channel < sums.length; channel++) {
            light |= (sums[channel] + (1 << (FRACTION_BITS - 1))) >> FRACTION_BITS << (8 * channel);
        }
        return light;
    }

    /** Takes the mean over the open cells round the corner, so that two floors' light blends where they meet. */
    private void startWithAmbientLight() {
        Arrays.fill(sums, 0);
        int totalWeight = 0;
        for (int y = cornerY - 1; y <= cornerY; y++) {
            for (int x = cornerX - 1; x <= cornerX; x++) {
                int weight = Math.min(shadows.transparency(x, y), shadows.between(x, y, cellX, cellY));
                addAmbientLightOf(x, y, weight);
                totalWeight += weight;
            }
        }
        if (totalWeight == 0) {
            totalWeight = 1;
            addAmbientLightOf(cellX, cellY, totalWeight);
        }
        for (int channel = 0; channel < sums.length; channel++) {
            sums[channel] = (sums[channel] << FRACTION_BITS) / totalWeight;
        }
    }

    private void addAmbientLightOf(int x, int y, int weight) {
        for (int channel = 0; channel < sums.length && weight > 0; channel++) {
            sums[channel] += weight * channelOf(tiles.floor(tiles.index(x, y)).ambientLight, channel);
        }
    }

    private void addSpriteLamps() {
        Lamps lamps = world.lamps;
        int range = (int) Math.ceil(lamps.longestRange());
        int left = Math.max(0, cornerX - range) >> Lamps.CHUNK_SHIFT;
        int right = Math.min(tiles.width(), cornerX + range) >> Lamps.CHUNK_SHIFT;
        int top = Math.max(0, cornerY - range) >> Lamps.CHUNK_SHIFT;
        int bottom = Math.min(tiles.height(), cornerY + range) >> Lamps.CHUNK_SHIFT;
        for (int chunkY = top; chunkY <= bottom; chunkY++) {
            for (int chunkX = left; chunkX <= right; chunkX++) {
                for (int id = lamps.firstIn(chunkX, chunkY); id != Lamps.NONE; id = lamps.nextAfter(id)) {
                    SpriteState lamp = world.sprites.get(id);
                    addLamp(lamp.x(), lamp.y(), lamp.lightColor(), lamp.lightRange());
                }
            }
        }
    }

    /** Adds the floors and the walls that are lamps. */
    private void addFixedLamps() {
        int range = (int) Math.ceil(tiles.kinds.fixedLampRange());
        for (int y = Math.max(0, cornerY - range); y < Math.min(tiles.height(), cornerY + range); y++) {
            for (int x = Math.max(0, cornerX - range); x < Math.min(tiles.width(), cornerX + range); x++) {
                Kind floor = tiles.floor(tiles.index(x, y));
                if (floor.lightRange > 0) {
                    addLamp(x + 0.5, y + 0.5, floor.lightColor, floor.lightRange);
                }
                if (tiles.kinds.hasTorches()) {
                    addTorch(x, y, tiles.kind(tiles.index(x, y)));
                }
            }
        }
    }

    private void addTorch(int x, int y, Kind wall) {
        if (!wall.stopsRays || wall.lightRange == 0) {
            return;
        }
        for (Direction side : SIDES) {
            if (!tiles.kind(x + side.dx(), y + side.dy()).stopsRays) {
                addLamp(
                        x + 0.5 + Lamps.TORCH_OFFSET * side.dx(),
                        y + 0.5 + Lamps.TORCH_OFFSET * side.dy(),
                        wall.lightColor,
                        wall.lightRange);
            }
        }
    }

    private void addLamp(double x, double y, int color, double range) {
        double squaredDistance = (x - cornerX) * (x - cornerX) + (y - cornerY) * (y - cornerY);
        if (squaredDistance >= range * range || !hasRoomFor(color)) {
            return;
        }
        double strength = (1 - Math.sqrt(squaredDistance) / range) * shareThatArrives(x, y) * (1 << FRACTION_BITS);
        for (int channel = 0; channel < sums.length; channel++) {
            sums[channel] = Math.min(FULL, sums[channel] + (int) (strength * channelOf(color, channel)));
        }
    }

    /** Among many lamps the light is soon full, and tracing the rest would be wasted. */
    private boolean hasRoomFor(int color) {
        for (int channel = 0; channel < sums.length; channel++) {
            if (sums[channel] < FULL && channelOf(color, channel) > 0) {
                return true;
            }
        }
        return false;
    }

    /**
     * Returns how much of a lamp's light is not in shadow, from 0 to 1. Shadows are traced from the centres of cells. A
     * lamp between centres blends the shadows of the nearest four, so they fade as it moves, and do not jump.
     */
    private double shareThatArrives(double lampX, double lampY) {
        int left = (int) Math.floor(lampX - 0.5);
        int top = (int) Math.floor(lampY - 0.5);
        double arriving = 0;
        double totalWeight = 0;
        for (int y = top; y <= top + 1; y++) {
            for (int x = left; x <= left + 1; x++) {
                double weight = (1 - Math.abs(x + 0.5 - lampX)) * (1 - Math.abs(y + 0.5 - lampY));
                if (weight > 0) {
                    weight *= Math.min(shadows.transparency(x, y), shadows.between(x, y, (int) lampX, (int) lampY));
                    arriving += weight * shadows.alongLine(x, y, cornerX, cornerY, cellX, cellY);
                    totalWeight += weight;
                }
            }
        }
        return totalWeight == 0 ? 0 : arriving / (totalWeight * Shadows.CLEAR);
    }

    private static int channelOf(int color, int channel) {
        return color >> (8 * channel) & 0xFF;
    }
}
