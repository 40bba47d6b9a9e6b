package org.cub3d.format.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * A BMP file, with workarounds for ImageIO's BMP reader. It refuses files that ImageIO cannot read safely, corrects the
 * file size, and decodes 16-bit images with alpha, which ImageIO decodes wrongly.
 */
final class BmpFile {
    // The offsets of the header's fields, in bytes.
    private static final int FILE_SIZE = 2;
    private static final int DATA_OFFSET = 10;
    private static final int HEADER_SIZE = 14;
    private static final int WIDTH = 18;
    private static final int HEIGHT = 22;
    private static final int BITS_PER_PIXEL = 28;
    private static final int COMPRESSION = 30;
    private static final int DATA_SIZE = 34;
    private static final int RED_MASK = 54;
    private static final int GREEN_MASK = 58;
    private static final int BLUE_MASK = 62;
    private static final int ALPHA_MASK = 66;

    // Values of the HEADER_SIZE field, which identifies the version of the format.
    private static final int OS2_HEADER_SIZE = 12;
    private static final int MIN_HEADER_SIZE_WITH_ALPHA = 56;

    // Values of the COMPRESSION field.
    private static final int UNCOMPRESSED = 0;
    private static final int RUN_LENGTH_8 = 1;
    private static final int RUN_LENGTH_4 = 2;
    private static final int BIT_FIELDS = 3;
    private static final int JPEG = 4;
    private static final int PNG = 5;
    private static final int ALPHA_BIT_FIELDS = 6;

    private final ByteBuffer file;

    /** Checks the header, and throws if ImageIO could allocate an unlimited amount of memory for this file. */
    BmpFile(byte[] bytes) throws ImageException {
        this.file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        int compression = compression();
        // The embedded image has a size of its own, which cannot be checked from this header.
        if (compression == JPEG || compression == PNG) {
            throw new ImageException("it is a JPEG or a PNG wrapped in a BMP");
        }
        // For run-length encoding, ImageIO allocates as many bytes as the header claims.
        if ((compression == RUN_LENGTH_8 || compression == RUN_LENGTH_4) && field(DATA_SIZE) > bytes.length) {
            throw ImageException.damaged(ImageFormat.BMP);
        }
    }

    /** Returns the file's bytes, after correcting its size field. Many programs get it wrong, and ImageIO trusts it. */
    byte[] withFileSize() {
        if (file.limit() > HEADER_SIZE) {
            file.putInt(FILE_SIZE, file.limit());
        }
        return file.array();
    }

    boolean is16BitWithAlpha() {
        boolean hasAlphaMask = compression() == ALPHA_BIT_FIELDS
                || (compression() == BIT_FIELDS && field(HEADER_SIZE) >= MIN_HEADER_SIZE_WITH_ALPHA);
        return hasAlphaMask && shortField(BITS_PER_PIXEL) == 16 && shortField(ALPHA_MASK) != 0;
    }

    Pixels decode16BitWithAlpha() throws ImageException {
        int width = field(WIDTH);
        int height = Math.abs(field(HEIGHT));
        Pixels.checkSize(width, height);
        boolean isTopRowFirst = field(HEIGHT) < 0;
        int bytesPerRow = (Short.BYTES * width + 3) / 4 * 4; // Each row is padded to a multiple of 4 bytes.
        int dataStart = field(DATA_OFFSET);
        if (dataStart < 0 || (long) dataStart + (long) bytesPerRow * height > file.limit()) {
            throw ImageException.damaged(ImageFormat.BMP);
        }
        Pixels image = new Pixels(width, height);
        for (int y = 0; y < height; y++) {
            int rowStart = dataStart + (isTopRowFirst ? y : height - 1 - y) * bytesPerRow;
            for (int x = 0; x < width; x++) {
                image.argb[y * width + x] = toArgb(file.getShort(rowStart + Short.BYTES * x));
            }
        }
        return image;
    }

    private int toArgb(int pixel) {
        return Pixels.normalize(channel(pixel, ALPHA_MASK) << 24
                | channel(pixel, RED_MASK) << 16
                | channel(pixel, GREEN_MASK) << 8
                | channel(pixel, BLUE_MASK));
    }

    /** Extracts the bits that one of the header's masks selects, and scales them to the range 0 to 255. */
    private int channel(int pixel, int maskOffset) {
        int mask = shortField(maskOffset);
        int shift = Integer.numberOfTrailingZeros(mask);
        return mask == 0 ? 0 : Pixels.scaleTo8Bits((pixel & mask) >>> shift, mask >>> shift);
    }

    /** The old OS/2 header has no compression field. */
    private int compression() {
        return field(HEADER_SIZE) == OS2_HEADER_SIZE ? UNCOMPRESSED : field(COMPRESSION);
    }

    private int shortField(int offset) {
        return field(offset) & 0xFFFF;
    }

    /** Returns the 32-bit field at an offset, or 0 if the file is too short to have it. */
    private int field(int offset) {
        return offset + Integer.BYTES <= file.limit() ? file.getInt(offset) : 0;
    }
}
