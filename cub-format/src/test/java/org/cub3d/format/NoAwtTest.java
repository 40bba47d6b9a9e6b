package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Checks in a fresh JVM that reading an ordinary map does not load AWT, which would slow down every start. */
@Tag("heavy")
class NoAwtTest {
    @Test
    void aMapWithXpmTexturesLoadsNoAwtClass() throws IOException {
        assertThat(Samples.readInAnotherJvm("-verbose:class", Path.of("../maps/demo.cub")))
                .contains("XpmDecoder", "demo.cub: valid")
                .doesNotContain("java.awt", "javax.imageio");
    }
}
