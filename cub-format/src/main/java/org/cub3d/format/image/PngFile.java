package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.OptionalInt;

/**
 * A PNG file, with workarounds for ImageIO's PNG reader. A PNG is a signature followed by chunks. When an optional
 * chunk is damaged, libpng skips it, but ImageIO fails or draws black. So this class keeps only the chunks that the
 * picture needs: the critical chunks, and a valid transparency chunk ({@code tRNS}).
 */
final class PngFile {
    private static final int SIGNATURE_LENGTH = 8;

    // A chunk is a 4-byte length, a 4-byte name, the data and a 4-byte checksum.
    private static final int NAME_OFFSET = 4;
    private static final int NAME_LENGTH = 4;
    private static final int DATA_OFFSET = 8;
    private static final int CHUNK_OVERHEAD = 12;

    // The offsets in the file of two fields of the header chunk, which always comes first.
    private static final int BIT_DEPTH_OFFSET = 24;
    private static final int COLOR_TYPE_OFFSET = 25;

    // Colour types.
    private static final int GRAY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;

    private static final int BYTES_PER_PALETTE_COLOR = 3;
    private static final int BYTES_PER_TRANSPARENT_SAMPLE = 2;

    private final byte[] file;
    private final ByteArrayOutputStream filtered;
    private int paletteSize;
    private OptionalInt transparentGray = OptionalInt.empty();

    PngFile(byte[] file) {
        this.file = file;
        this.filtered = new ByteArrayOutputStream(file.length);
        copyEssentialChunks();
    }

    /** Returns a PNG file that has only the chunks that the picture needs. */
    byte[] withEssentialChunksOnly() {
        return filtered.toByteArray();
    }

    /**
     * Returns the sample value that is transparent in a greyscale image with fewer than 8 bits per pixel. ImageIO
     * handles that case wrongly, so the transparency chunk is left out and the caller must apply this value.
     */
    OptionalInt transparentGray() {
        return transparentGray;
    }

    private void copyEssentialChunks() {
        int chunk = Math.min(SIGNATURE_LENGTH, file.length);
        filtered.write(file, 0, chunk);
        while (chunk + CHUNK_OVERHEAD <= file.length) {
            int dataLength = ByteBuffer.wrap(file).getInt(chunk);
            if (dataLength < 0 || dataLength > file.length - chunk - CHUNK_OVERHEAD) {
                break;
            }
            readChunk(chunk, dataLength);
            chunk += dataLength + CHUNK_OVERHEAD;
        }
        // The last chunk may be truncated. ImageIO may still find the whole picture in it.
        if (chunk + DATA_OFFSET <= file.length && isCritical(chunk)) {
            filtered.write(file, chunk, file.length - chunk);
        }
    }

    private void readChunk(int chunk, int dataLength) {
        String name = new String(file, chunk + NAME_OFFSET, NAME_LENGTH, ISO_8859_1);
        int data = chunk + DATA_OFFSET;
        if (name.equals("PLTE")) {
            paletteSize = dataLength / BYTES_PER_PALETTE_COLOR;
        }
        boolean isAfterHeader = data > COLOR_TYPE_OFFSET;
        boolean isTransparency = name.equals("tRNS") && isAfterHeader && isValidTransparencyLength(dataLength);
        if (isTransparency && file[COLOR_TYPE_OFFSET] == GRAY && file[BIT_DEPTH_OFFSET] < 8) {
            transparentGray = OptionalInt.of(file[data + 1] & 0xFF); // The low byte of a big-endian sample.
        } else if (isTransparency || isCritical(chunk)) {
            filtered.write(file, chunk, dataLength + CHUNK_OVERHEAD);
        }
    }

    /** The name of a critical chunk starts with a capital letter. */
    private boolean isCritical(int chunk) {
        return Character.isUpperCase(file[chunk + NAME_OFFSET] & 0xFF);
    }

    private boolean isValidTransparencyLength(int dataLength) {
        return switch (file[COLOR_TYPE_OFFSET]) {
            case GRAY -> dataLength == BYTES_PER_TRANSPARENT_SAMPLE;
            case RGB -> dataLength == 3 * BYTES_PER_TRANSPARENT_SAMPLE;
            case PALETTE -> dataLength <= paletteSize;
            default -> false; // The other colour types have an alpha channel.
        };
    }
}
