package org.cub3d.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compiles and runs each Java program in the manual, which must print what its {@code // prints:} comments say. */
class DocumentationTest {
    private static final Path ROOT = Path.of("..");

    @TempDir
    Path folder;

    static List<Named<String>> programs() throws IOException {
        List<Named<String>> programs = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : Stream.concat(
                            Stream.of(ROOT.resolve("README.md")),
                            docs.filter(file -> file.toString().endsWith(".md")))
                    .toList()) {
                for (String program : find("(?s)```java\n(.*?)```", Files.readString(page))) {
                    programs.add(Named.of(page + " " + find("public class (\\w+)", program), program));
                }
            }
        }
        return programs;
    }

    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("programs")
    void programRuns(String program) throws IOException, InterruptedException {
        try (Stream<Path> maps = Files.walk(ROOT.resolve("maps"))) {
            for (Path file : maps.toList()) {
                Files.copy(file, folder.resolve(ROOT.relativize(file)));
            }
        }
        Files.writeString(folder.resolve("Example.java"), program);
        Process process = Jvm.in(folder, "Example.java").start();
        String output = new String(process.getInputStream().readAllBytes(), UTF_8);

        assertThat(process.waitFor()).as(output).isZero();
        assertThat(find("// prints: (.*)", program))
                .isNotEmpty()
                .allSatisfy(line -> assertThat(output).contains(line));
    }
}
