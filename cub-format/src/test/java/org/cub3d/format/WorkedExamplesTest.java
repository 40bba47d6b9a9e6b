package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.cub3d.format.check.Explanation;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Runs the small files in {@code src/test/examples}. Each example is a dialect and a file with at most one mistake,
 * followed by its diagnostic, the file after {@code fix --unsafe}, and the scene if that differs from the last file
 * shown. The placeholders are those of {@link Explanation}, and backslashes are Java's escapes.
 */
class WorkedExamplesTest {
    private static final Pattern EXAMPLE =
            Pattern.compile("(?ms)^=== (?<dialect>\\w+)\n(?<file>.*?)(?<outcome>^--- .*?)\n*(?=^===|\\z)");
    private static final Pattern UNICODE_ESCAPE = Pattern.compile("\\\\u(\\p{XDigit}{4})");
    private static final List<String> PLACEHOLDERS = List.of("{header}", "{others}", "{walls}", "{colours}", "{map}");

    record Example(String name, Dialect dialect, String file, String outcome) {
        @Override
        public String toString() {
            return name;
        }
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        try (Stream<Path> files = Files.list(Path.of("src/test/examples"))) {
            for (Path file : files.sorted().toList()) {
                String text = Files.readString(file);
                for (Matcher example = EXAMPLE.matcher(text); example.find(); ) {
                    long line = text.substring(0, example.start()).lines().count() + 1;
                    examples.add(new Example(
                            file.getFileName() + ":" + line,
                            Dialect.valueOf(example.group("dialect").toUpperCase(Locale.ROOT)),
                            expand(example.group("file")),
                            example.group("outcome") + "\n"));
                }
            }
        }
        return examples;
    }

    @ParameterizedTest
    @MethodSource("examples")
    void hasTheStatedOutcome(Example example) {
        assertThat(outcome(example.dialect(), example.file()))
                .as(example.name())
                .isEqualTo(example.outcome());
    }

    static String outcome(Dialect dialect, String file) {
        CubReader reader = Samples.TEXT.dialect(dialect);
        Result result = reader.parse("a.cub", file);
        StringBuilder out =
                new StringBuilder(result.diagnostics().isEmpty() ? "--- no diagnostics\n" : "--- diagnostics\n");
        for (Diagnostic diagnostic : result.diagnostics()) {
            out.append(diagnostic + "\nhelp: " + diagnostic.help() + "\n");
        }
        Repair repair = reader.fixText("a.cub", file, Fixes.ALL);
        if (repair.isChanged()) {
            out.append(repair.guesses().isEmpty() ? "--- fixed safely\n" : "--- fixed by a guess\n");
            out.append(abbreviate(repair.text()));
        }
        result.scene()
                .map(scene -> Cub.write(scene).replace("\n\n", "\n"))
                .filter(scene -> !scene.equals(repair.text().replace("\n\n", "\n")))
                .ifPresent(scene -> out.append("--- scene\n" + abbreviate(scene)));
        return out.toString();
    }

    private static String expand(String file) {
        String unescaped = UNICODE_ESCAPE
                .matcher(file)
                .replaceAll(code -> Character.toString(Integer.parseInt(code.group(1), 16)));
        return Explanation.expand(
                unescaped.replaceAll("(?m)^(\\{[a-z]+})\n", "$1").translateEscapes());
    }

    static String abbreviate(String file) {
        String text = "\n" + file.replace("\\", "\\\\");
        for (String placeholder : PLACEHOLDERS) {
            text = text.replace("\n" + Explanation.expand(placeholder), "\n" + placeholder + "\n");
        }
        text = text.substring(1).replace("\t", "\\t").replace("\r", "\\r").replaceAll("(?m) $", "\\\\s");
        return Pattern.compile("[\\p{Cf}\u00A0\0]")
                .matcher(text)
                .replaceAll(invisible ->
                        String.format("\\\\u%04X", (int) invisible.group().charAt(0)));
    }
}
