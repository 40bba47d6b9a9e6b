package org.cub3d.format.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RegularFilesTest {
    private static final byte[] CONTENT = {1, 2, 3, 4, 5, 6};

    /** Returns a stream whose {@code available()} is too low, as for a pipe, or too high, as for a shrinking file. */
    private static InputStream streamWithAvailable(int length) {
        return new ByteArrayInputStream(CONTENT) {
            @Override
            public synchronized int available() {
                return length;
            }
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 2, 3, 6})
    void theLimitIsExactWhateverAvailableReturns(int available) throws IOException {
        assertThat(RegularFiles.readAtMost(streamWithAvailable(available), 6)).contains(CONTENT);
        assertThat(RegularFiles.readAtMost(streamWithAvailable(available), 5)).isEmpty();
        assertThat(RegularFiles.readAtMost(streamWithAvailable(available + 3), 100))
                .contains(CONTENT);
    }

    @Test
    void readingStopsJustPastTheLimit() throws IOException {
        InputStream in = streamWithAvailable(1);

        assertThat(RegularFiles.readAtMost(in, 3)).isEmpty();
        assertThat(in.readAllBytes()).containsExactly(5, 6);
    }

    @Test
    void aFailureIsExplainedWithoutItsPath(@TempDir Path folder) {
        assertThatIOException().isThrownBy(() -> RegularFiles.open(folder)).withMessage("it is a folder");
        assertThat(RegularFiles.reasonOf(new AccessDeniedException("a.cub"))).isEqualTo("permission denied");
    }
}
