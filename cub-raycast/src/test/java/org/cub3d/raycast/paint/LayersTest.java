package org.cub3d.raycast.paint;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The sub-packages of {@code paint} are layers, with no cycles: each imports only from those below it. */
class LayersTest {
    private static final Path PAINT = Path.of("src/main/java/org/cub3d/raycast/paint");
    private static final List<String> BOTTOM_TO_TOP =
            List.of("pixel", "vector", "texture", "view", "light", "wall", "ground", "box", "sprite");

    /** Captures the name after "paint", which is either a sub-package or a class of the top package. */
    private static final Pattern IMPORT = Pattern.compile("import (?:static )?org\\.cub3d\\.raycast\\.paint\\.(\\w+)");

    @Test
    void eachSubPackageImportsOnlyFromThoseBelowIt() throws IOException {
        for (Path folder : list(PAINT).stream().filter(Files::isDirectory).toList()) {
            String name = folder.getFileName().toString();
            assertThat(BOTTOM_TO_TOP).contains(name);
            List<String> itselfAndBelow = BOTTOM_TO_TOP.subList(0, BOTTOM_TO_TOP.indexOf(name) + 1);
            for (Path file : list(folder)) {
                assertThat(IMPORT.matcher(Files.readString(file)).results().map(match -> match.group(1)))
                        .as("the imports of %s", file)
                        .isSubsetOf(itselfAndBelow);
            }
        }
    }

    private static List<Path> list(Path folder) throws IOException {
        try (Stream<Path> paths = Files.list(folder)) {
            return paths.toList();
        }
    }
}
