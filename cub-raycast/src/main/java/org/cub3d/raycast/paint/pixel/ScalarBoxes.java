package org.cub3d.raycast.paint.pixel;

/** The scalar loops for boxes and panels. As in {@link ScalarLoops}, finding the texels and fetching them are apart. */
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
        for (int row = face.patch.tops[column]; row < face.patch.bottoms[column]; row++) {
            int texel = face.texelAt(column, row);
            if (face.isTinted) {
                texel = Tint.apply(texel, face.tints[column], face.fogColor, face.visibilities[column]);
            }
            int at = row * face.width + column;
            face.pixels[at] = texels.hasAlpha ? AlphaBlender.blend(texel, face.pixels[at]) : texel;
        }
    }

    static void drawFaceSpan(FaceRun face, int row, int from, int to) {
        int[] buffer = face.scratch.lowerRow;
        findFaceTexels(face, face.halfPixels(row), from, to);
        face.texels.fetch(face.scratch.texelIndices, buffer, from, to);
        if (face.isTinted) {
            ScalarLight.tintByColumn(buffer, face.tints, face.fogColor, face.visibilities, from, to);
        }
        if (face.texels.hasAlpha) {
            blend(buffer, face.pixels, row * face.width, from, to);
        } else {
            System.arraycopy(buffer, from, face.pixels, row * face.width + from, to - from);
        }
    }

    /** Most texels of a panel are fully transparent or opaque, and come in runs, so the branches are well predicted. */
    private static void blend(int[] buffer, int[] pixels, int rowStart, int from, int to) {
        for (int column = from; column < to; column++) {
            int alpha = buffer[column] >>> 24;
            if (alpha != 0) {
                pixels[rowStart + column] =
                        alpha == 0xFF ? buffer[column] : AlphaBlender.blend(buffer[column], pixels[rowStart + column]);
            }
        }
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
        span.texels.fetch(span.scratch.texelIndices, buffer, span.from, span.to);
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
}
