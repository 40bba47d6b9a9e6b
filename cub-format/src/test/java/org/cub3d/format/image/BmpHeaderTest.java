package org.cub3d.format.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BmpHeaderTest {
    private static ByteBuffer file() {
        return ByteBuffer.allocate(60).order(ByteOrder.LITTLE_ENDIAN).putInt(14, 40);
    }

    @ParameterizedTest
    @CsvSource({"0, 61, false", "1, 60, false", "1, 61, true", "2, 61, true", "3, 61, false"})
    void onlyRunLengthDataIsHeldToItsClaimedSize(int compression, int claimed, boolean isRefused) {
        byte[] file = file().putInt(30, compression).putInt(34, claimed).array();

        assertThat(catchThrowable(() -> new BmpHeader(file)) instanceof ImageException)
                .isEqualTo(isRefused);
    }

    @ParameterizedTest
    @CsvSource({"0, 60", "58, 58"})
    void onlyAMissingFileSizeIsFilledIn(int given, int mended) throws ImageException {
        assertThat(new BmpHeader(file().putInt(2, given).array()).mended())
                .isEqualTo(file().putInt(2, mended).array());
    }
}
