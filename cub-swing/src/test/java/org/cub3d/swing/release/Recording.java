package org.cub3d.swing.release;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The output of past releases, kept in {@code src/test/recorded} with one folder per release. To record a release,
 * run these tests on its code with {@code -Dcub3d.record=VERSION}. Never record an old release from newer code.
 */
final class Recording {
    static final Path FOLDER = Path.of("src/test/recorded");

    private Recording() {}

    /** Asserts that every line that any release recorded under this name is still produced. New lines are allowed. */
    static void assertStillProduced(String name, List<String> actual) throws IOException {
        String version = System.getProperty("cub3d.record");
        if (version != null) {
            Files.write(Files.createDirectories(FOLDER.resolve(version)).resolve(name), actual);
        }
        try (Stream<Path> releases = Files.list(FOLDER)) {
            List<Path> recordings = releases.map(release -> release.resolve(name))
                    .filter(Files::exists)
                    .toList();
            assertThat(recordings).as("recordings named " + name).isNotEmpty();
            for (Path recording : recordings) {
                List<String> recorded = Files.readAllLines(recording);
                assertThat(recorded).isNotEmpty();
                assertThat(recorded.stream().filter(line -> !actual.contains(line)))
                        .as("lines of " + recording + " that are no longer produced")
                        .isEmpty();
            }
        }
    }
}
