package org.cub3d.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Checks the directions in which packages depend on each other. */
class PackagesTest {
    private static final Pattern IMPORTED_CLASS =
            Pattern.compile("import (?:static )?(org\\.cub3d[a-z.]*\\.[A-Z]\\w*)");

    @ParameterizedTest
    @ValueSource(strings = {"format", "raycast", "tools", "swing"})
    void internalPackagesHaveNoCycles(String module) throws IOException {
        Map<String, Set<String>> dependencies = new TreeMap<>();
        importsByClass(module)
                .forEach((name, imports) -> dependencies
                        .computeIfAbsent(packageOf(name), key -> new TreeSet<>())
                        .addAll(imports.stream().map(PackagesTest::packageOf).toList()));
        dependencies.forEach((name, used) -> used.remove(name));
        dependencies.remove("org.cub3d." + module);
        assertThat(dependencies.values()).anyMatch(used -> !Collections.disjoint(used, dependencies.keySet()));

        // Repeatedly remove the packages that depend on none of the remaining ones. Only a cycle survives that.
        for (int round = dependencies.size(); round > 0; round--) {
            dependencies.values().removeIf(used -> Collections.disjoint(used, dependencies.keySet()));
        }

        assertThat(dependencies).isEmpty();
    }

    /** The API package holds both entry points and value types, so the cycle through it is limited by class. */
    @Test
    void theParserUsesOnlyValueTypesFromTheApi() throws IOException {
        Set<String> clientsOfTheApi = Set.of("org.cub3d.format.overview", "org.cub3d.format.report");
        Set<String> used = importsByClass("format").entrySet().stream()
                .filter(entry -> !clientsOfTheApi.contains(packageOf(entry.getKey())))
                .flatMap(entry -> entry.getValue().stream())
                .filter(name -> packageOf(name).equals("org.cub3d.format"))
                .collect(Collectors.toSet());

        assertThat(used)
                .contains("org.cub3d.format.Rule")
                .noneMatch(
                        name -> name.matches(".*\\.(Cub|CubReader|Result|Repair|Report|Overview|Scene|SceneBuilder)"));
    }

    @Test
    void theApiReachesTheRulesThroughTheirIndex() throws IOException {
        assertThat(importsByClass("format").get("org.cub3d.format.Rule"))
                .filteredOn(name -> packageOf(name).equals("org.cub3d.format.rules"))
                .containsExactly("org.cub3d.format.rules.Checks");
    }

    @ParameterizedTest
    @CsvSource({"raycast, format", "tools, format|raycast", "swing, format|raycast"})
    void aModuleUsesOnlyTheApiOfTheLibraries(String module, String libraries) throws IOException {
        assertThat(importsByClass(module).values().stream().flatMap(Set::stream).map(PackagesTest::packageOf))
                .contains("org.cub3d.format")
                .noneMatch(name -> name.matches("org\\.cub3d\\.(" + libraries + ")\\..*"));
    }

    @Test
    void noTwoClassesShareAName() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : List.of("format", "raycast", "tools", "swing", "bench")) {
            importsByClass(module).keySet().forEach(name -> names.add(name.substring(name.lastIndexOf('.') + 1)));
        }
        names.removeIf("package-info"::equals);

        assertThat(names).contains("Check").doesNotHaveDuplicates();
    }

    private static Map<String, Set<String>> importsByClass(String module) throws IOException {
        Path root = Path.of("../cub-" + module + "/src/main/java");
        Map<String, Set<String>> imports = new TreeMap<>();
        try (Stream<Path> files = Files.walk(root.resolve("org"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                imports.put(
                        root.relativize(file).toString().replace(".java", "").replaceAll("[/\\\\]", "."),
                        IMPORTED_CLASS
                                .matcher(Files.readString(file))
                                .results()
                                .map(match -> match.group(1))
                                .collect(Collectors.toSet()));
            }
        }
        return imports;
    }

    private static String packageOf(String className) {
        return className.substring(0, className.lastIndexOf('.'));
    }
}
