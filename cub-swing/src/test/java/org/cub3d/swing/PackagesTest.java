package org.cub3d.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The libraries' internal packages depend on each other one way only. */
class PackagesTest {
    @ParameterizedTest
    @ValueSource(strings = {"format", "raycast", "swing"})
    void noInternalPackageLeadsBackToItself(String module) throws IOException {
        Path root = Path.of("../cub-" + module + "/src/main/java/org/cub3d/" + module);
        Pattern use = Pattern.compile("import (?:static )?org\\.cub3d\\." + module + "\\.([a-z]+)\\.");
        Map<String, Set<String>> uses = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.filter(path -> root.relativize(path).getNameCount() > 1 && Files.isRegularFile(path))
                    .toList()) {
                String own = root.relativize(file).getName(0).toString();
                Set<String> used = uses.computeIfAbsent(own, name -> new TreeSet<>());
                use.matcher(Files.readString(file))
                        .results()
                        .map(match -> match.group(1))
                        .filter(name -> !name.equals(own))
                        .forEach(used::add);
            }
        }
        assertThat(uses.values()).anyMatch(used -> !used.isEmpty());
        // Peel off those that use no other that is left. Only a cycle can remain.
        for (int round = uses.size(); round > 0; round--) {
            uses.values().removeIf(used -> Collections.disjoint(used, uses.keySet()));
        }

        assertThat(uses).isEmpty();
    }
}
