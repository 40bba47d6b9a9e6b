package org.cub3d.swing;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.Cub;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.TextureResolver;
import org.cub3d.swing.window.Desktop;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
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
    void programRuns(String program) throws Exception {
        try (Stream<Path> maps = Files.walk(ROOT.resolve("maps"))) {
            for (Path file : maps.toList()) {
                Files.copy(file, folder.resolve(ROOT.relativize(file)));
            }
        }
        Files.writeString(folder.resolve("Example.java"), program);
        Path output = folder.resolve("output.txt");
        List<String> expected = find("// prints: (.*)", program);
        assertThat(expected).isNotEmpty();
        Robot player = program.contains("JFrame") ? Desktop.robot() : null;
        Process process = Jvm.in(folder, "-Duser.language=en", "Example.java")
                .redirectOutput(output.toFile())
                .start();
        try {
            if (player == null) {
                assertThat(process.waitFor()).as(Files.readString(output)).isZero();
            } else {
                swingUntil(
                        player,
                        () -> !process.isAlive() || expected.stream().allMatch(Files.readString(output)::contains));
            }
        } finally {
            process.destroyForcibly().waitFor();
        }
        assertThat(Files.readString(output)).contains(expected).doesNotContain("Exception");
        if (program.contains("class OneRay")) {
            assertThat(Files.readString(ROOT.resolve("docs/rays.md")))
                    .contains(find("(\\| .*)", Files.readString(output)));
        }
    }

    /** With no window manager, the keys go to the window under the pointer. */
    private static void swingUntil(Robot player, Callable<Boolean> done) throws Exception {
        player.mouseMove(300, 300);
        Desktop.await("the program has said it", () -> {
            Desktop.tap(player, KeyEvent.VK_SPACE);
            return done.call();
        });
    }

    @Test
    void theLevelsInTheManualAreValid() throws IOException {
        for (String page : List.of("levels.md", "rays.md")) {
            String level = find(
                            "(?s)```cub\n(.*?)```",
                            Files.readString(ROOT.resolve("docs").resolve(page)))
                    .get(0);
            Result result = Cub.reader()
                    .resolver(TextureResolver.searching(ROOT.resolve("maps")))
                    .parse(page, level);

            assertThat(result.diagnostics()).isEmpty();
        }
    }

    @Test
    void theProblemMatcherReadsEveryDiagnostic() throws IOException {
        Pattern matcher =
                Pattern.compile(find("\"regexp\": \"(.*)\",", Files.readString(ROOT.resolve("docs/command-line.md")))
                        .get(0)
                        .replace("\\\\", "\\"));
        for (String file : List.of("typos.cub", "absent.cub")) {
            Result result = Cub.read(ROOT.resolve("maps/broken").resolve(file));

            assertThat(Report.plain(result)
                            .lines()
                            .map(matcher::matcher)
                            .filter(Matcher::matches)
                            .map(line -> line.group(1) + line.group(5)))
                    .isNotEmpty()
                    .containsExactlyElementsOf(result.diagnostics().stream()
                            .map(fault -> fault.file() + fault.rule().code())
                            .toList());
        }
    }
}
