package org.cub3d.swing.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * What a release gave, in {@code src/test/recorded}. To record another release, run these tests at its commit with
 * {@code -Dcub3d.record=VERSION}. Never record an old one again from newer code.
 */
final class Recording {
    static final Path FOLDER = Path.of("src/test/recorded");

    private Recording() {}

    static void assertSame(String name, List<String> actual) throws IOException {
        String version = System.getProperty("cub3d.record");
        if (version != null) {
            Files.write(Files.createDirectories(FOLDER.resolve(version)).resolve(name), actual);
        }
        try (Stream<Path> entries = Files.list(FOLDER)) {
            assertThat(entries.filter(Files::isDirectory))
                    .isNotEmpty()
                    .allSatisfy(release -> assertThat(actual).containsAll(Files.readAllLines(release.resolve(name))));
        }
    }
}
