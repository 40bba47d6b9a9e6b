package org.cub3d.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BmpFileTest {
    // The offsets of header fields.
    private static final int FILE_SIZE = 2;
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
    @CsvSource({"0, 60", "58, 58"})
    void onlyAMissingFileSizeIsFilledIn(int given, int expected) throws ImageException {
        assertThat(new BmpFile(file().putInt(FILE_SIZE, given).array()).withFileSize())
                .isEqualTo(file().putInt(FILE_SIZE, expected).array());
    }
}
