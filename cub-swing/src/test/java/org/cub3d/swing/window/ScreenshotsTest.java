package org.cub3d.swing.window;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ScreenshotsTest {
    @TempDir
    Path folder;

    @Test
    void aScreenshotNeverOverwritesAFile() throws IOException {
        Files.writeString(folder.resolve("cub3D-1.png"), "mine");

        assertThat(Screenshots.save(new byte[] {7}, folder)).isEqualTo("Saved cub3D-2.png");
        assertThat(folder.resolve("cub3D-1.png")).hasContent("mine");
        assertThat(folder.resolve("cub3D-2.png")).hasBinaryContent(new byte[] {7});
    }

    @Test
    void aFailureToSaveBecomesAMessage() {
        assertThat(Screenshots.save(new byte[0], folder.resolve("gone"))).startsWith("Cannot save");
    }
}
