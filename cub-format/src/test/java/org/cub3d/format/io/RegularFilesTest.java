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

class RegularFilesTest {
    private static final byte[] CONTENT = {1, 2, 3, 4, 5, 6};

    @Test
    void theLimitIsExact() throws IOException {
        assertThat(RegularFiles.readAtMost(new ByteArrayInputStream(CONTENT), 6))
                .contains(CONTENT);
        assertThat(RegularFiles.readAtMost(new ByteArrayInputStream(CONTENT), 5))
                .isEmpty();
    }

    @Test
    void readingStopsJustPastTheLimit() throws IOException {
        InputStream in = new ByteArrayInputStream(CONTENT);

        assertThat(RegularFiles.readAtMost(in, 3)).isEmpty();
        assertThat(in.readAllBytes()).containsExactly(5, 6);
    }

    @Test
    void aFailureIsExplainedWithoutItsPath(@TempDir Path folder) {
        assertThatIOException().isThrownBy(() -> RegularFiles.open(folder)).withMessage("it is a folder");
        assertThat(RegularFiles.reasonOf(new AccessDeniedException("a.cub"))).isEqualTo("permission denied");
    }
}
