package org.cub3d.format.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** What has to be settled before ImageIO reads a BMP, and the one kind that it reads wrongly. */
final class BmpHeader {
    private static final int FILE_SIZE = 2;
    private static final int DATA_OFFSET = 10;
    private static final int HEADER_SIZE = 14;
    private static final int WIDTH = 18;
    private static final int HEIGHT = 22;
    private static final int BITS = 28;
    private static final int COMPRESSION = 30;
    private static final int IMAGE_SIZE = 34;
    private static final int RED_MASK = 54;
    private static final int ALPHA_MASK = 66;

    private static final int OS2_HEADER = 12;
    private static final int SMALLEST_HEADER_WITH_ALPHA = 56;
    private static final int BIT_FIELDS = 3;
    private static final int JPEG = 4;
    private static final int PNG = 5;
    private static final int ALPHA_BIT_FIELDS = 6;

    private final ByteBuffer file;

    BmpHeader(byte[] bytes) throws ImageException {
        this.file = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        if (compression() == JPEG || compression() == PNG) {
            throw new ImageException("it is a JPEG or a PNG wrapped in a BMP"); // Whose size this header does not tell.
        }
        if (compression() > 0 && compression() < BIT_FIELDS && field(IMAGE_SIZE) > bytes.length) {
            throw cutShort(); // ImageIO would allocate all that is claimed.
        }
    }

    /** Many writers leave the file's size at 0, and ImageIO relies on it. */
    byte[] mended() {
        return file.limit() > HEADER_SIZE && field(FILE_SIZE) == 0
                ? file.putInt(FILE_SIZE, file.limit()).array()
                : file.array();
    }

    boolean hasAlphaIn16Bits() {
        boolean hasMask = compression() == ALPHA_BIT_FIELDS
                || (compression() == BIT_FIELDS && field(HEADER_SIZE) >= SMALLEST_HEADER_WITH_ALPHA);
        return hasMask && (short) field(BITS) == 16 && (short) field(ALPHA_MASK) != 0;
    }

    Pixels decode16Bits() throws ImageException {
        int width = field(WIDTH);
        int height = Math.abs(field(HEIGHT));
        Pixels.checkSize(width, height);
        int stride = (2 * width + 3) / 4 * 4;
        int start = field(DATA_OFFSET);
        if (start < 0 || (long) start + (long) stride * height > file.limit()) {
            throw cutShort();
        }
        Pixels pixels = new Pixels(width, height);
        for (int i = 0; i < pixels.argb.length; i++) {
            int row = field(HEIGHT) < 0 ? i / width : height - 1 - i / width;
            int word = file.getShort(start + row * stride + 2 * (i % width));
            pixels.argb[i] = Pixels.normalize(channel(word, ALPHA_MASK) << 24
                    | channel(word, RED_MASK) << 16
                    | channel(word, RED_MASK + 4) << 8
                    | channel(word, RED_MASK + 8));
        }
        return pixels;
    }

    private int channel(int word, int maskAt) {
        int mask = field(maskAt) & 0xFFFF;
        int shift = Integer.numberOfTrailingZeros(mask);
        return mask == 0 ? 0 : Pixels.toByte((word & mask) >>> shift, mask >>> shift);
    }

    private int compression() {
        return field(HEADER_SIZE) == OS2_HEADER ? 0 : field(COMPRESSION);
    }

    private int field(int offset) {
        return offset + Integer.BYTES <= file.limit() ? file.getInt(offset) : 0;
    }

    private static ImageException cutShort() {
        return new ImageException("it is damaged, cut short or not a BMP image");
    }
}
