package org.cub3d.raycast.paint.vector;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LSHR;
import static org.cub3d.raycast.paint.vector.VectorLoops.INTS;
import static org.cub3d.raycast.paint.vector.VectorLoops.LANES;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.cub3d.raycast.paint.pixel.FaceRun;

/**
 * The loops that turn the rows of a block of {@link VectorFaces} into rows of pixels. Each writes its first row at an
 * index of an array, and each later row a stride further on. A position's {@code bits} lowest bits lie within one
 * texel.
 */
final class FaceScaler {
    private FaceScaler() {}

    /** Copies a row of the block to each row of pixels. A lane that is outside the patch keeps its pixel. */
    static void copy(FaceRun face, int column, int firstRow, int endRow, int[] pixels, int start, int stride) {
        int[] block = face.scratch.block;

        IntVector tops = IntVector.fromArray(INTS, face.patch.tops, column);
        IntVector lastRows =
                IntVector.fromArray(INTS, face.patch.bottoms, column).sub(1);
        for (int row = firstRow; row < endRow; row++) {
            int at = start + (row - firstRow) * stride;
            VectorMask<Integer> isInside = IntVector.broadcast(INTS, row)
                    .sub(tops)
                    .or(lastRows.sub(row))
                    .compare(GE, 0);
            IntVector.fromArray(INTS, pixels, at)
                    .blend(IntVector.fromArray(INTS, block, (row - firstRow) * LANES), isInside)
                    .intoArray(pixels, at);
        }
    }

    /**
     * For rows in which every lane is in the patch, and at most one row of texels ahead. The rows must be on one side
     * of the horizon. The same two rows of texels serve until the lane that lags has left the first.
     */
    static void scale(
            FaceRun face,
            FaceRun.Block block,
            int firstRow,
            int endRow,
            int[] pixels,
            int start,
            int stride,
            int origin,
            int bits) {
        int[] rows = face.scratch.block;
        int halfPixels = face.halfPixels(firstRow);
        IntVector steps = IntVector.fromArray(INTS, face.steps, block.column);
        int laggingStep = halfPixels < 0 ? block.maxStep : block.minStep;
        int lagging = origin + halfPixels * laggingStep;
        int at = start;
        for (int row = firstRow; row < endRow; ) {
            int least = lagging >>> bits;
            int edge = (least + 1) << bits;
            IntVector before = IntVector.fromArray(INTS, rows, least * LANES);
            IntVector after = IntVector.fromArray(INTS, rows, (least + 1) * LANES);
            IntVector edges = IntVector.broadcast(INTS, edge - 1);
            do {
                before.blend(after, steps.mul(halfPixels).add(origin).compare(GT, edges))
                        .intoArray(pixels, at);
                halfPixels += 2;
                lagging += 2 * laggingStep;
                at += stride;
                row++;
            } while (lagging < edge && row < endRow);
        }
    }

    /** For any rows. A lane may be outside the patch, or up to {@code lead} rows of texels ahead. */
    static void scaleAtEdge(
            FaceRun face,
            FaceRun.Block block,
            int firstRow,
            int endRow,
            int[] pixels,
            int start,
            int stride,
            int origin,
            int bits,
            int lead) {
        int[] rows = face.scratch.block;

        IntVector steps = IntVector.fromArray(INTS, face.steps, block.column);
        IntVector tops = IntVector.fromArray(INTS, face.patch.tops, block.column);
        IntVector lastRows =
                IntVector.fromArray(INTS, face.patch.bottoms, block.column).sub(1);
        for (int row = firstRow; row < endRow; row++) {
            int halfPixels = face.halfPixels(row);
            int least = (origin + halfPixels * (halfPixels < 0 ? block.maxStep : block.minStep)) >>> bits;
            // A lane that is outside the patch gets the row -1, which no blend takes.
            IntVector texelRows = steps.mul(halfPixels)
                    .add(origin)
                    .lanewise(LSHR, bits)
                    .or(IntVector.broadcast(INTS, row)
                            .sub(tops)
                            .or(lastRows.sub(row))
                            .lanewise(ASHR, 31));
            int at = start + (row - firstRow) * stride;
            for (int texelRow = least; texelRow <= least + lead; texelRow++) {
                IntVector.fromArray(INTS, pixels, at)
                        .blend(IntVector.fromArray(INTS, rows, texelRow * LANES), texelRows.compare(GE, texelRow))
                        .intoArray(pixels, at);
            }
        }
    }
}
