package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.pixel.Scratch.FACE_BLOCK_HEIGHT;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import java.util.Arrays;
import jdk.incubator.vector.IntVector;
import org.cub3d.raycast.paint.pixel.FaceRun;
import org.cub3d.raycast.paint.pixel.PixelPatch;
import org.cub3d.raycast.paint.pixel.Texels;

/**
 * Draws an upright face in <em>blocks</em>, each one vector wide and a few dozen rows tall. As in {@link WallScaler},
 * each row of texels that a block shows is fetched and lit only once, and each row of pixels then takes its lanes from
 * those.
 */
final class VectorFaces {
    /** The most rows of texels by which one column of a block may be ahead of another. */
    private static final int MAX_LEAD = 3;

    private static final int PIXELS_PER_CACHE_LINE = 16;

    private VectorFaces() {}

    /** The patch must be at least a vector wide. Its last block overlaps the one before. */
    static void draw(FaceRun face) {
        PixelPatch patch = face.patch;
        int top = Integer.MAX_VALUE;
        int bottom = 0;
        int count = 0;
        for (int column = patch.from; column < patch.to; column += LANES) {
            FaceRun.Block block = face.blocks[count++];
            block.survey(face, Math.min(column, patch.to - LANES), LANES);
            block.firstNewLane = column - block.column;
            top = Math.min(top, block.top);
            bottom = Math.max(bottom, block.bottom);
        }
        int horizon = Math.floorDiv(1 - face.halfPixelsOfRowZero, 2); // No block crosses it.
        for (int row = top, end; row < bottom; row = end) {
            end = Math.min(bottom, row + FACE_BLOCK_HEIGHT - Math.floorMod(row - horizon, FACE_BLOCK_HEIGHT));
            prefetch(face, row, end);
            for (int i = 0; i < count; i++) {
                FaceRun.Block block = face.blocks[i];
                if (block.top < end && block.bottom > row) {
                    drawBlock(face, block, Math.max(row, block.top), Math.min(end, block.bottom));
                }
            }
        }
    }

    /** Reading along some rows brings them into the cache several times as fast as writing down the columns would. */
    private static void prefetch(FaceRun face, int firstRow, int endRow) {
        int[] pixels = face.pixels;
        int sum = 0;
        for (int row = firstRow; row < endRow; row++) {
            for (int at = row * face.width + face.patch.from, end = row * face.width + face.patch.to;
                    at < end;
                    at += PIXELS_PER_CACHE_LINE) {
                sum += pixels[at];
            }
        }
        face.scratch.block[0] = sum; // Or the compiler would remove the loops.
    }

    private static void drawBlock(FaceRun face, FaceRun.Block block, int firstRow, int endRow) {
        int height = face.texels.height;
        int bits = Integer.numberOfLeadingZeros(height) + 1; // Those of a position that lie within one texel.
        long top = face.halfPixels(firstRow);
        long bottom = face.halfPixels(endRow - 1);
        long first = (face.origin + Math.min(top * block.minStep, top * block.maxStep)) >> bits;
        long last = (face.origin + Math.max(bottom * block.minStep, bottom * block.maxStep)) >> bits;
        long lead = 1 + ((Math.max(-top, bottom) * ((long) block.maxStep - block.minStep)) >> bits);
        // Positions are compared as signed ints, so a block can have only half of a texture.
        boolean isScaled = Integer.bitCount(height) == 1
                && lead <= MAX_LEAD
                && last - first + MAX_LEAD < Math.min(height / 2, endRow - firstRow + 2 * MAX_LEAD)
                && block.minStep >= 0;
        int rowCount = isScaled ? (int) (last - first + 1) : endRow - firstRow;
        if (isScaled) {
            fetchTexelRows(face, block.column, (int) first, rowCount);
        } else {
            fetchPixelRows(face, block.column, firstRow, rowCount);
        }
        boolean hasAlpha = face.texels.hasAlpha;
        Alpha alpha = hasAlpha ? Alpha.of(face.scratch.block, rowCount * LANES) : Alpha.CRISP;
        if (alpha == Alpha.TRANSPARENT) {
            return;
        }
        if (face.isTinted) {
            VectorLight.tintBlock(
                    face.scratch.block, rowCount * LANES, face.tints, face.visibilities, face.fogColor, block.column);
        }
        // A panel's block is drawn aside, and then blended over the frame.
        int inFrame = firstRow * face.width + block.column;
        int[] target = hasAlpha ? face.scratch.panelBlock : face.pixels;
        int start = hasAlpha ? 0 : inFrame;
        int stride = hasAlpha ? LANES : face.width;
        boolean isWhole = isScaled && lead == 1 && firstRow >= block.firstWholeRow && endRow <= block.endWholeRow;
        if (hasAlpha && !isWhole) {
            Arrays.fill(target, 0, (endRow - firstRow) * LANES, 0);
        }
        int origin = face.origin - (int) (first << bits);
        if (!isScaled) {
            FaceScaler.copy(face, block.column, firstRow, endRow, target, start, stride);
        } else if (isWhole) {
            FaceScaler.scale(face, block, firstRow, endRow, target, start, stride, origin, bits);
        } else {
            FaceScaler.scaleAtEdge(face, block, firstRow, endRow, target, start, stride, origin, bits, (int) lead);
        }
        if (hasAlpha) {
            blendPanel(face, block, alpha, inFrame, endRow - firstRow);
        }
    }

    private static void blendPanel(FaceRun face, FaceRun.Block block, Alpha alpha, int inFrame, int rowCount) {
        int[] panel = face.scratch.panelBlock;
        // The last block overlaps the one before, whose lanes must not be blended twice.
        for (int lane = 0; lane < block.firstNewLane; lane++) {
            for (int row = 0; row < rowCount; row++) {
                panel[row * LANES + lane] = 0;
            }
        }
        if (alpha == Alpha.CRISP) {
            VectorColors.overlay(panel, face.pixels, inFrame, face.width, rowCount);
        } else {
            VectorColors.blend(panel, 0, face.pixels, inFrame, face.width, rowCount);
        }
    }

    private static void fetchTexelRows(FaceRun face, int column, int firstTexelRow, int rowCount) {
        int[] block = face.scratch.block;
        Texels texels = face.texels;
        int[] array = texels.array;
        int[] texelXs = face.texelXs;
        for (int row = 0; row < rowCount; row++) {
            int start = texels.first + ((firstTexelRow + row) & (texels.height - 1)) * texels.width;
            for (int lane = 0; lane < LANES; lane++) {
                block[row * LANES + lane] = array[start + texelXs[column + lane]];
            }
        }
    }

    private static void fetchPixelRows(FaceRun face, int column, int firstRow, int rowCount) {
        int[] block = face.scratch.block;
        int height = face.texels.height;
        int width = face.texels.width;
        int spareBits = Texels.spareBits(height);
        IntVector steps = IntVector.fromArray(INTS, face.steps, column);
        IntVector texelXs = IntVector.fromArray(INTS, face.texelXs, column);
        for (int row = 0; row < rowCount; row++) {
            steps.mul(face.halfPixels(firstRow + row))
                    .add(face.origin)
                    .lanewise(LSHR, spareBits)
                    .mul(height)
                    .lanewise(LSHR, Integer.SIZE - spareBits)
                    .mul(width)
                    .add(texelXs)
                    .intoArray(block, row * LANES);
        }
        face.texels.fetch(block, block, 0, rowCount * LANES);
    }

    /** What the texels of a panel's block need. */
    private enum Alpha {
        TRANSPARENT,
        /** Each is either transparent or opaque. */
        CRISP,
        TRANSLUCENT;

        static Alpha of(int[] block, int count) {
            int any = 0;
            int between = 0;
            for (int i = 0; i < count; i++) {
                any |= block[i];
                between |= block[i] ^ (block[i] >> 31); // This clears an alpha of 255.
            }
            return any == 0 ? TRANSPARENT : between >>> 24 == 0 ? CRISP : TRANSLUCENT;
        }
    }
}
