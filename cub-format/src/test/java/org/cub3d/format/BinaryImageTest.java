package org.cub3d.format;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;
import static org.cub3d.format.Samples.decode;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** PNG and BMP files that other programs can read, but ImageIO alone cannot. They are built byte by byte. */
class BinaryImageTest {
    // PNG colour types.
    private static final int GRAY = 0;
    private static final int RGB = 2;
    private static final int PALETTE = 3;

    private static final int WHITE = 0xFFFFFFFF;
    private static final int BMP_DATA_OFFSET = 70;

    private static byte[] bytes(String hex) {
        return HexFormat.of().parseHex(hex.replace(" ", ""));
    }

    /**
     * Builds a 2x2 PNG. The rows are in hex, and each starts with its filter byte. Each other chunk is written as its
     * name, a space, and its data in hex.
     */
    private static byte[] png(int depth, int colorType, String rows, String... otherChunks) throws IOException {
        ByteArrayOutputStream compressed = new ByteArrayOutputStream();
        try (DeflaterOutputStream out = new DeflaterOutputStream(compressed)) {
            out.write(bytes(rows));
        }
        List<String> chunks = new ArrayList<>(List.of(otherChunks));
        chunks.add(0, "IHDR 00000002 00000002 0" + depth + " 0" + colorType + " 000000");
        chunks.addAll(List.of("IDAT " + HexFormat.of().formatHex(compressed.toByteArray()), "IEND "));
        ByteBuffer file = ByteBuffer.allocate(1000).put(bytes("89504E470D0A1A0A"));
        for (String chunk : chunks) {
            byte[] data = bytes(chunk.substring(4));
            CRC32 sum = new CRC32();
            file.putInt(data.length)
                    .put(chunk.substring(0, 4).getBytes(ISO_8859_1))
                    .put(data);
            sum.update(file.array(), file.position() - data.length - 4, data.length + 4);
            file.putInt((int) sum.getValue());
        }
        return Arrays.copyOf(file.array(), file.position());
    }

    private static Texture square(int... argb) {
        return Texture.of(2, 2, argb);
    }

    @Test
    void pngTransparencyWorksAtEveryBitDepth() throws IOException {
        assertThat(decode(png(2, GRAY, "00 10  00 B0", "tRNS 0002")))
                .isEqualTo(square(0xFF000000, 0xFF555555, 0, WHITE));
        assertThat(decode(png(1, GRAY, "00 40  00 80", "tRNS 0000"))).isEqualTo(square(0, WHITE, WHITE, 0));
        assertThat(decode(png(4, GRAY, "00 37  00 F0", "tRNS 0007")))
                .isEqualTo(square(0xFF333333, 0, WHITE, 0xFF000000));
        assertThat(decode(png(8, GRAY, "00 0102  00 0201", "tRNS 0002")))
                .isEqualTo(square(0xFF010101, 0, 0, 0xFF010101));
        assertThat(decode(png(8, RGB, "00 010203 040506  00 040506 010203", "tRNS 0004 0005 0006")))
                .isEqualTo(square(0xFF010203, 0, 0, 0xFF010203));
        assertThat(decode(png(8, PALETTE, "00 0001  00 0100", "PLTE 010203 040506", "tRNS FF80")))
                .isEqualTo(square(0xFF010203, 0x80040506, 0x80040506, 0xFF010203));
    }

    @Test
    void aDamagedOptionalChunkIsSkipped() throws IOException {
        Texture opaque = square(0xFF010203, 0xFF040506, 0xFF040506, 0xFF010203);

        assertThat(decode(png(8, PALETTE, "00 0001  00 0100", "PLTE 010203 040506", "tRNS 000000", "bKGD 09", "tEXt ")))
                .isEqualTo(opaque);
        assertThat(decode(png(8, RGB, "00 010203 040506  00 040506 010203", "tRNS 00", "iCCP 01", "gAMA ")))
                .isEqualTo(opaque);
        assertThat(decode(png(8, GRAY, "00 0000  00 0000", "tRNS 00")).texel(0, 0))
                .isEqualTo(0xFF000000);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 12, 16})
    void aPngThatIsCutAfterItsPixelsStillDecodes(int lostBytes) throws IOException {
        byte[] file = png(8, GRAY, "00 0102  00 0304");

        assertThat(decode(Arrays.copyOf(file, file.length - lostBytes))).isEqualTo(decode(file));
    }

    /**
     * Builds a 3x2 BMP with 16 bits per pixel and a file size of 0. The masks are red, green, blue and alpha. A
     * negative height means that the top row comes first.
     */
    private static ByteBuffer bmp(int headerSize, int compression, int height, int... masks) {
        ByteBuffer file = ByteBuffer.allocate(BMP_DATA_OFFSET + 16).order(ByteOrder.LITTLE_ENDIAN);
        file.put(bytes("424D")).putInt(0).putInt(0).putInt(BMP_DATA_OFFSET).putInt(headerSize);
        file.putInt(3)
                .putInt(height)
                .putShort((short) 1)
                .putShort((short) 16)
                .putInt(compression)
                .position(54);
        Arrays.stream(masks).forEach(file::putInt);
        return file.position(BMP_DATA_OFFSET).put(bytes("23F1 5684 FF0F 0000  00FF F0F0 0FF0 0000"));
    }

    @ParameterizedTest
    @CsvSource({"56, 3", "40, 6"})
    void a16BitBmpKeepsItsAlphaInBothRowOrders(int headerSize, int compression) throws IOException {
        int[] masks = {0x0F00, 0x00F0, 0x000F, 0xF000};

        assertThat(decode(bmp(headerSize, compression, -2, masks).array()))
                .isEqualTo(Texture.of(3, 2, new int[] {0xFF112233, 0x88445566, 0, 0xFFFF0000, 0xFF00FF00, 0xFF0000FF}));
        assertThat(decode(bmp(headerSize, compression, 2, masks).array()))
                .isEqualTo(Texture.of(3, 2, new int[] {0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFF112233, 0x88445566, 0}));
    }

    @Test
    void a16BitBmpMayHaveOtherMasksOrLackSome() throws IOException {
        assertThat(decode(bmp(56, 3, -2, 0x7C00, 0x03E0, 0x001F, 0x8000).array())
                        .texel(0, 1))
                .isEqualTo(0xFFFFC500);
        assertThat(decode(bmp(40, 3, -2, 0xF800, 0x07E0, 0x001F, 0x8000).array())
                        .texel(2, 0))
                .isEqualTo(0xFF08FFFF);
        assertThat(decode(bmp(56, 3, -2, 0, 0x00F0, 0x000F, 0xF000).array()).texel(0, 0))
                .isEqualTo(0xFF002233);
    }

    /** The offsets are those of the data offset (10), the width (18), the height (22) and the compression (30). */
    @ParameterizedTest
    @CsvSource({
        "10, 71, cut short",
        "10, -1, cut short",
        "18, 0, is zero",
        "18, 4097, limit is 4096",
        "22, -4097, limit is 4096",
        "30, 4, wrapped in a BMP"
    })
    void aBmpWithAnImpossibleHeaderIsRefused(int offset, int value, String message) {
        byte[] file = bmp(56, 3, 2, 0x0F00, 0x00F0, 0x000F, 0xF000)
                .putInt(offset, value)
                .array();

        assertThatIOException().isThrownBy(() -> decode(file)).withMessageContaining(message);
    }
}
