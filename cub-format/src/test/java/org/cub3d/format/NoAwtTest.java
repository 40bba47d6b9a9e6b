package org.cub3d.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("heavy")
class NoAwtTest {
    /** Run in a JVM of its own. */
    static final class ReadDemo {
        private ReadDemo() {}

        public static void main(String[] args) {
            System.out.print(Report.plain(Cub.read(Path.of("../maps/demo.cub"))));
        }
    }

    @Test
    void aMapWithXpmTexturesLoadsNoAwtClass() throws IOException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Process process = new ProcessBuilder(
                        java, "-verbose:class", "-cp", System.getProperty("java.class.path"), ReadDemo.class.getName())
                .redirectErrorStream(true)
                .start();

        assertThat(new String(process.getInputStream().readAllBytes(), UTF_8))
                .contains("XpmDecoder", "demo.cub: valid")
                .doesNotContain("java.awt", "javax.imageio");
    }
}
