package org.cub3d.raycast.paint.pixel;

/** The scalar loops for a level with heights. As in {@link ScalarLoops}, finding the texels and fetching them are apart. */
final class ScalarBoxes {
    /** A face must be about this wide to repay the set-up of vectorised loops. A narrower one is drawn by columns. */
    private static final int MIN_WIDTH_FOR_ROWS = 32;

    private ScalarBoxes() {}

    static void drawFace(FaceRun face) {
        PixelPatch patch = face.patch;
        if (patch.to - patch.from >= MIN_WIDTH_FOR_ROWS) {
            patch.forEachSpan(face.scalarSpans);
            return;
        }
        for (int column = patch.from; column < patch.to; column++) {
            drawFaceColumn(face, column);
        }
    }

    private static void drawFaceColumn(FaceRun face, int column) {
        Texels texels = face.texels;
        int spareBits = Texels.spareBits(texels.height);
        int first = texels.first + face.texelXs[column];
        for (int row = face.patch.tops[column]; row < face.patch.bottoms[column]; row++) {
            int position = face.origin + face.halfPixels(row) * face.steps[column];
            int texel = texels.array[first + Texels.at(position, texels.height, spareBits) * texels.width];
            face.pixels[row * face.width + column] = face.isTinted
                    ? Tint.apply(texel, face.tints[column], face.fogColor, face.visibilities[column])
                    : texel;
        }
    }

    static void drawFaceSpan(FaceRun face, int row, int from, int to) {
        int[] buffer = face.scratch.lowerRow;
        findFaceTexels(face, face.halfPixels(row), from, to);
        fetch(face.texels, face.scratch.texelIndices, buffer, from, to);
        if (face.isTinted) {
            ScalarLight.tintByColumn(buffer, face.tints, face.fogColor, face.visibilities, from, to);
        }
        System.arraycopy(buffer, from, face.pixels, row * face.width + from, to - from);
    }

    private static void findFaceTexels(FaceRun face, int halfPixels, int from, int to) {
        int[] indices = face.scratch.texelIndices;
        int[] steps = face.steps;
        int[] texelXs = face.texelXs;
        int origin = face.origin;
        int width = face.texels.width;
        int height = face.texels.height;
        int spareBits = Texels.spareBits(height);
        for (int column = from; column < to; column++) {
            indices[column] =
                    Texels.at(origin + halfPixels * steps[column], height, spareBits) * width + texelXs[column];
        }
    }

    static void drawPlane(PlaneSpan span) {
        int[] buffer = span.scratch.lowerRow;
        findPlaneTexels(span);
        fetch(span.texels, span.scratch.texelIndices, buffer, span.from, span.to);
        LightRamps ramps = span.ramps;
        if (span.isLit) {
            ScalarLight.lightRow(ramps, buffer);
        } else if (ramps.visibility < FogVisibility.FULLY_VISIBLE) {
            ScalarLoops.addFog(buffer, ramps.fogColor, ramps.visibility, span.from, span.to);
        }
        System.arraycopy(buffer, span.from, span.pixels, span.rowStart + span.from, span.to - span.from);
    }

    private static void findPlaneTexels(PlaneSpan span) {
        int[] columnNumbers = span.scratch.columnNumbers;
        int[] indices = span.scratch.texelIndices;
        int startX = span.startX;
        int startY = span.startY;
        int stepX = span.stepX;
        int stepY = span.stepY;
        int width = span.texels.width;
        int height = span.texels.height;
        int spareX = Texels.spareBits(width);
        int spareY = Texels.spareBits(height);
        for (int column = span.from, to = span.to; column < to; column++) {
            int texelY = Texels.at(startY + columnNumbers[column] * stepY, height, spareY);
            indices[column] = texelY * width + Texels.at(startX + columnNumbers[column] * stepX, width, spareX);
        }
    }

    private static void fetch(Texels texels, int[] indices, int[] buffer, int from, int to) {
        int[] array = texels.array;
        int first = texels.first;
        for (int column = from; column < to; column++) {
            buffer[column] = array[first + indices[column]];
        }
    }
}
