package org.cub3d.format.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Drops the chunks that libpng would pass over, and on which ImageIO would fail or draw black. */
final class PngChunks {
    private static final int SIGNATURE = 8;
    /** A chunk's length, name and checksum. */
    private static final int OVERHEAD = 12;

    private static final int DEPTH_AT = 24;
    private static final int COLOR_TYPE_AT = 25;
    private static final int GREY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;

    private final byte[] file;
    private final ByteArrayOutputStream kept;
    private int paletteSize;
    private int transparentGrey = -1;

    PngChunks(byte[] file) {
        this.file = file;
        this.kept = new ByteArrayOutputStream(file.length);
        int at = Math.min(SIGNATURE, file.length);
        kept.write(file, 0, at);
        while (at + OVERHEAD <= file.length) {
            int length = ByteBuffer.wrap(file).getInt(at);
            if (length < 0 || length > file.length - at - OVERHEAD) {
                break;
            }
            if (keeps(new String(file, at + 4, 4, ISO_8859_1), at + 8, length)) {
                kept.write(file, at, length + OVERHEAD);
            }
            at += length + OVERHEAD;
        }
        // ImageIO may still find a whole picture in a last chunk that is cut short.
        if (at + 8 <= file.length && Character.isUpperCase(file[at + 4] & 0xFF)) {
            kept.write(file, at, file.length - at);
        }
    }

    byte[] essentials() {
        return kept.toByteArray();
    }

    /** The sample that is transparent in a grey image of under 8 bits, which ImageIO gets wrong; or -1. */
    int transparentGrey() {
        return transparentGrey;
    }

    private boolean keeps(String name, int data, int length) {
        if (name.equals("PLTE")) {
            paletteSize = length / 3;
        }
        if (!name.equals("tRNS") || data <= COLOR_TYPE_AT) {
            return Character.isUpperCase(name.charAt(0));
        }
        int colorType = file[COLOR_TYPE_AT];
        if (colorType == GREY && length == 2 && file[DEPTH_AT] < 8) {
            transparentGrey = file[data + 1] & 0xFF;
            return false;
        }
        return colorType == PALETTE
                ? length <= paletteSize
                : (colorType == GREY && length == 2) || (colorType == RGB && length == 6);
    }
}
