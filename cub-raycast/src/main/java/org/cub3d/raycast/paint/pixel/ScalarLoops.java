package org.cub3d.raycast.paint.pixel;

/**
 * The inner loops in ordinary Java. A row of a wall or of the ground takes two loops: one computes the index of each
 * texel, and {@link #fetchPairs} then looks them up. The JIT compiler turns the first into SIMD instructions, which it
 * could not do if that loop also held the look-up.
 */
public final class ScalarLoops implements PixelLoops {
    public static final ScalarLoops INSTANCE = new ScalarLoops();

    /** A wall must be about this wide to repay the set-up of a vectorised loop. A narrower one is drawn by columns. */
    private static final int MIN_WIDTH_FOR_ROWS = 32;

    private ScalarLoops() {}

    @Override
    public void drawWall(WallRun wall, Strip strip) {
        for (int rowPair = strip.firstPair; rowPair < strip.endPair && wall.shrinkTo(rowPair); rowPair++) {
            if (wall.fog.isOn() || wall.isLit) {
                drawTintedWallRow(wall, strip, rowPair);
            } else if (wall.to - wall.from >= MIN_WIDTH_FOR_ROWS || !strip.isComplete()) {
                findWallTexels(wall, strip.halfPixels(rowPair));
                fetchPairs(
                        wall.pairs,
                        wall.scratch.texelIndices,
                        strip.upper,
                        strip.upperStart(rowPair),
                        strip.lower,
                        strip.lowerStart(rowPair),
                        wall.from,
                        wall.to);
            } else {
                for (int column = wall.from; column < wall.to; column++) {
                    drawWallColumn(wall, strip, column, rowPair);
                }
                return;
            }
        }
    }

    private static void drawTintedWallRow(WallRun wall, Strip strip, int rowPair) {
        int[] upper = wall.scratch.upperRow;
        int[] lower = wall.scratch.lowerRow;
        findWallTexels(wall, strip.halfPixels(rowPair));
        fetchPairs(wall.pairs, wall.scratch.texelIndices, upper, 0, lower, 0, wall.from, wall.to);
        if (wall.isLit) {
            ScalarLight.tintByColumn(lower, wall.tints, wall.fog.color(), wall.visibilities, wall.from, wall.to);
            ScalarLight.tintByColumn(upper, wall.tints, wall.fog.color(), wall.visibilities, wall.from, wall.to);
        } else {
            addFogByColumn(lower, wall.fog.color(), wall.visibilities, wall.from, wall.to);
            addFogByColumn(upper, wall.fog.color(), wall.visibilities, wall.from, wall.to);
        }
        strip.copyFrom(upper, lower, rowPair, wall.from, wall.to);
    }

    private static void findWallTexels(WallRun wall, int halfPixels) {
        int[] texelStarts = wall.texelStarts;
        int[] texelSteps = wall.texelSteps;
        int[] indices = wall.scratch.texelIndices;
        int horizonPosition = wall.horizonPosition;
        int fractionBits = wall.fractionBits;
        for (int column = wall.from, to = wall.to; column < to; column++) {
            int position = horizonPosition + halfPixels * texelSteps[column];
            indices[column] = texelStarts[column] + (position >>> fractionBits);
        }
    }

    /**
     * Draws one column from a row pair to the end of the strip, going up and down from the horizon at the same time.
     */
    private static void drawWallColumn(WallRun wall, Strip strip, int column, int firstPair) {
        long[] pairs = wall.pairs;
        int[] pixels = strip.lower;
        int width = strip.lowerStep;
        int bits = wall.fractionBits;
        int texelStart = wall.texelStarts[column];
        int step = 2 * wall.texelSteps[column];
        int position = wall.horizonPosition + strip.halfPixels(firstPair) * wall.texelSteps[column];
        int upper = strip.upperStart(firstPair) + column;
        int end = strip.lowerStart(Math.min(strip.endPair, wall.rowPairCounts[column])) + column;
        for (int lower = strip.lowerStart(firstPair) + column; lower < end; lower += width) {
            long pair = pairs[texelStart + (position >>> bits)];
            pixels[upper] = PixelPair.upper(pair);
            pixels[lower] = PixelPair.lower(pair);
            position += step;
            upper -= width;
        }
    }

    @Override
    public void drawGround(GroundRun ground, Strip strip, int rowPair) {
        int[] upper = ground.scratch.upperRow;
        int[] lower = ground.scratch.lowerRow;
        sampleGround(ground, ground.floor, upper, lower);
        if (!ground.isShared()) {
            // Both halves of these pairs are the ceiling, so both go to the upper row.
            sampleGround(ground, ground.ceiling, upper, upper);
        }
        if (ground.visibility < FogVisibility.FULLY_VISIBLE) {
            addFog(lower, ground.fogColor, ground.visibility, ground.from, ground.to);
            addFog(upper, ground.fogColor, ground.visibility, ground.from, ground.to);
        }
        strip.copyFrom(upper, lower, rowPair, ground.from, ground.to);
    }

    private static void sampleGround(GroundRun ground, GroundRun.Texels texture, int[] upper, int[] lower) {
        findGroundTexels(ground, texture.width(), texture.height());
        fetchPairs(texture.pairs(), ground.scratch.texelIndices, upper, 0, lower, 0, ground.from, ground.to);
    }

    private static void findGroundTexels(GroundRun ground, int textureWidth, int textureHeight) {
        int[] columnNumbers = ground.scratch.columnNumbers;
        int[] indices = ground.scratch.texelIndices;
        int startX = ground.startX;
        int startY = ground.startY;
        int stepX = ground.stepX;
        int stepY = ground.stepY;
        for (int column = ground.from, to = ground.to; column < to; column++) {
            int texelY = texelAt(startY + columnNumbers[column] * stepY, textureHeight);
            int texelX = texelAt(startX + columnNumbers[column] * stepX, textureWidth);
            indices[column] = texelY * textureWidth + texelX;
        }
    }

    /** Scales an unsigned 32-bit fraction to a whole number from 0 to {@code side - 1}. */
    private static int texelAt(int fraction, int side) {
        return ((fraction >>> (Integer.SIZE - GroundRun.FRACTION_BITS)) * side) >>> GroundRun.FRACTION_BITS;
    }

    /**
     * Looks up a {@link PixelPair} for each column, and writes its halves to two rows, which start at the given
     * offsets. If the two rows are the same, the lower half is the one that stays.
     */
    private static void fetchPairs(
            long[] pairs, int[] indices, int[] upper, int upperStart, int[] lower, int lowerStart, int from, int to) {
        for (int column = from; column < to; column++) {
            long pair = pairs[indices[column]];
            upper[upperStart + column] = PixelPair.upper(pair);
            lower[lowerStart + column] = PixelPair.lower(pair);
        }
    }

    /** Adds fog to the pixels of a row that are all at the same depth. */
    public static void addFog(int[] row, int fogColor, int visibility, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = Tint.fog(row[column], fogColor, visibility);
        }
    }

    private static void addFogByColumn(int[] row, int fogColor, int[] visibilities, int from, int to) {
        for (int column = from; column < to; column++) {
            row[column] = Tint.fog(row[column], fogColor, visibilities[column]);
        }
    }

    @Override
    public void lightGround(LightRamps ramps, int[] upperRow, int[] lowerRow, Strip strip, int rowPair) {
        ScalarLight.lightGround(ramps, upperRow, lowerRow);
        strip.copyFrom(upperRow, lowerRow, rowPair, ramps.bounds[0], ramps.bounds[ramps.count]);
    }

    @Override
    public void drawFace(FaceRun face) {
        ScalarBoxes.drawFace(face);
    }

    @Override
    public void drawPlane(PlaneSpan span) {
        ScalarBoxes.drawPlane(span);
    }

    @Override
    public void blend(int[] row, int[] pixels, int rowStart, int from, int to) {
        for (int column = from; column < to; column++) {
            pixels[rowStart + column] = AlphaBlender.blend(row[column], pixels[rowStart + column]);
        }
    }

    @Override
    public int lanes() {
        return 1;
    }

    @Override
    public double wallCost(boolean hasFogOrLight) {
        return 1;
    }
}
