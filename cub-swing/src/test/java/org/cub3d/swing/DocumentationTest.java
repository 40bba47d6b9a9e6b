package org.cub3d.swing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Robot;
import java.awt.event.KeyEvent;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.cub3d.fixtures.Desktop;
import org.cub3d.fixtures.Jvm;
import org.cub3d.format.Cub;
import org.cub3d.format.CubReader;
import org.cub3d.format.Report;
import org.cub3d.format.Result;
import org.cub3d.format.TextureResolver;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Compiles and runs each Java program in the manual, and checks that it prints what its {@code // prints:} comments
 * say.
 */
class DocumentationTest {
    private static final Path ROOT = Path.of("..");

    @TempDir
    Path folder;

    private static List<Path> pages() throws IOException {
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            return Stream.concat(Stream.of(ROOT.resolve("README.md"), ROOT.resolve("CHANGELOG.md")), docs)
                    .filter(file -> file.toString().endsWith(".md"))
                    .toList();
        }
    }

    static List<Named<String>> programs() throws IOException {
        List<Named<String>> programs = new ArrayList<>();
        for (Path page : pages()) {
            for (String program : find("(?s)```java\n(.*?)```", Files.readString(page))) {
                programs.add(Named.of(page + " " + find("public class (\\w+)", program), program));
            }
        }
        return programs;
    }

    /** Returns the first group of each match. */
    private static List<String> find(String regex, String text) {
        return Pattern.compile(regex)
                .matcher(text)
                .results()
                .map(match -> match.group(1))
                .toList();
    }

    @ParameterizedTest
    @MethodSource("programs")
    void theProgramPrintsWhatItsCommentsSay(String program) throws Exception {
        List<String> expected = find("// prints: (.*)", program);
        assertThat(expected).isNotEmpty();
        Robot player = program.contains("JFrame") ? Desktop.robot() : null;
        copyMaps();
        String mainClass = compile(program);

        Path output = folder.resolve("output.txt");
        Process process = Jvm.in(folder, "-Duser.language=en", mainClass)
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
        if (mainClass.equals("OneRay")) {
            // This program prints the rows of a table that its page shows.
            assertThat(Files.readString(ROOT.resolve("docs/rays.md")))
                    .contains(find("(\\| .*)", Files.readString(output)));
        }
    }

    private void copyMaps() throws IOException {
        try (Stream<Path> maps = Files.walk(ROOT.resolve("maps"))) {
            for (Path file : maps.toList()) {
                Files.copy(file, folder.resolve(ROOT.relativize(file)));
            }
        }
    }

    /** Compiles a program and returns its class name. Doing so in this JVM loads the compiler only once. */
    private String compile(String program) throws IOException {
        String mainClass = find("public (?:final )?class (\\w+)", program).get(0);
        Path source = Files.writeString(folder.resolve(mainClass + ".java"), program);
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int exitCode = ToolProvider.getSystemJavaCompiler()
                .run(
                        null,
                        errors,
                        errors,
                        "-proc:none",
                        "-encoding",
                        "UTF-8",
                        "-cp",
                        System.getProperty("java.class.path"),
                        source.toString());
        assertThat(exitCode).as(errors.toString(UTF_8)).isZero();
        return mainClass;
    }

    /** Plays a program that has a window, by swinging the sword again and again. */
    private static void swingUntil(Robot player, Callable<Boolean> done) throws Exception {
        player.mouseMove(300, 300); // With no window manager, key presses go to the window under the pointer.
        Desktop.await("the program has printed its lines", () -> {
            Desktop.tap(player, KeyEvent.VK_SPACE);
            return done.call();
        });
    }

    @Test
    void theLevelsInTheManualAreValid() throws IOException {
        for (String page : List.of("levels.md", "rays.md")) {
            CubReader reader = Cub.reader().resolver(TextureResolver.searching(ROOT.resolve("maps")));

            assertThat(find(
                            "(?s)```cub\n(.*?)```",
                            Files.readString(ROOT.resolve("docs").resolve(page))))
                    .isNotEmpty()
                    .allSatisfy(level ->
                            assertThat(reader.parse(page, level).diagnostics()).isEmpty());
        }
    }

    @Test
    void theVsCodeProblemMatcherMatchesEveryDiagnostic() throws IOException {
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
                            .map(diagnostic ->
                                    diagnostic.file() + diagnostic.rule().code())
                            .toList());
        }
    }

    @Test
    void everyLinkInTheManualLeadsSomewhere() throws IOException {
        for (Path page : pages()) {
            for (String link : find("\\]\\((?!https:)([^) ]+)\\)", Files.readString(page))) {
                String[] parts = link.split("#", 2);
                Path target = parts[0].isEmpty() ? page : page.resolveSibling(parts[0]);
                assertThat(target).as("a link in %s", page).exists();
                if (parts.length > 1) {
                    assertThat(find("(?m)^#+ (.*)", Files.readString(target)))
                            .as("%s in %s", link, page)
                            .map(heading -> heading.toLowerCase(Locale.ROOT)
                                    .replaceAll("[^\\w -]", "")
                                    .replace(' ', '-'))
                            .contains(parts[1]);
                }
            }
        }
    }
}
