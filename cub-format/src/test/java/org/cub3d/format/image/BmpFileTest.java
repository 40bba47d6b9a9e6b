package org.cub3d.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class BmpFileTest {
    // The offsets of header fields.
    private static final int HEADER_SIZE = 14;
    private static final int COMPRESSION = 30;
    private static final int DATA_SIZE = 34;

    /** Returns a file of 60 bytes with a version 3 header. */
    private static ByteBuffer file() {
        return ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN).putInt(HEADER_SIZE, 40);
    }

    /** Compressions 1 and 2 are the run-length encodings. */
    @ParameterizedTest
    @CsvSource({"0, 61, false", "1, 60, false", "1, 61, true", "2, 61, true", "3, 61, false"})
    void onlyRunLengthDataMustFitInTheFile(int compression, int dataSize, boolean isRefused) {
        byte[] file = file().putInt(COMPRESSION, compression)
                .putInt(DATA_SIZE, dataSize)
                .array();

        assertThat(catchThrowable(() -> new BmpFile(file)) instanceof ImageException)
                .isEqualTo(isRefused);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 10, 58, 1 << 30, -1})
    void a32BitImageLoadsWhateverItsFileSizeFieldSays(int fileSize) throws ImageException {
        ByteBuffer file = ByteBuffer.allocate(54 + 8).order(ByteOrder.LITTLE_ENDIAN);
        file.put((byte) 'B').put((byte) 'M').putInt(fileSize).putInt(0).putInt(54);
        file.putInt(40).putInt(2).putInt(1).putShort((short) 1).putShort((short) 32);
        file.putInt(54, 0x102030).putInt(58, 0x405060);

        assertThat(ImageFormat.BMP.decode(file.array()).argb).containsExactly(0xFF102030, 0xFF405060);
    }
}
