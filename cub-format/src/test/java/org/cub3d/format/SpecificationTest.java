package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Runs the examples of {@code docs/format.md}. */
class SpecificationTest {
    record Example(String name, String text, Dialect dialect, String outcome) {
        Optional<Rule> rule() {
            return Rule.fromCode(outcome.replaceFirst(" .*", ""));
        }
    }

    @TempDir
    Path folder;

    @BeforeEach
    void writeTextures() throws IOException {
        Files.writeString(folder.resolve("wall.xpm"), Samples.RED_XPM);
        Files.writeString(folder.resolve("cut.xpm"), Samples.RED_XPM.substring(0, 50));
        Files.writeString(folder.resolve("huge.xpm"), Samples.RED_XPM.replace("\"1 1 1 1", "\"5000 1 1 1"));
        Files.write(folder.resolve("wall.png"), Samples.blackPng());
    }

    static String specification() throws IOException {
        return Files.readString(Path.of("../docs/format.md"));
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        String section = specification().replaceFirst("(?s).*## Examples(.*?)\n## .*", "$1");
        for (String row : section.lines().filter(line -> line.startsWith("| `")).toList()) {
            String[] cells = row.split("\\|", -1);
            StringBuilder text = new StringBuilder();
            Pattern.compile("`([^`]*)`")
                    .matcher(cells[1])
                    .results()
                    .forEach(line -> text.append(expand(line.group(1)) + "\n"));
            examples.add(new Example(
                    cells[1].contains("saved as")
                            ? cells[1].replaceFirst(".*saved as", "").strip()
                            : "a.cub",
                    text.toString(),
                    Dialect.valueOf(cells[2].replace("`", "").strip().toUpperCase(Locale.ROOT)),
                    cells[3].replace("`", "").replace(" at ", " ").strip()));
        }
        return examples;
    }

    private static String expand(String line) {
        return line.replace("\\uFEFF", "\uFEFF")
                .translateEscapes()
                .replace("{header}", Samples.HEADER.strip())
                .replace("{walls}", Samples.WALLS.strip())
                .replace("{colours}", Samples.COLORS.strip())
                .replace("{map}", Samples.MAP.strip());
    }

    @ParameterizedTest
    @MethodSource("examples")
    void exampleGivesItsResult(Example example) throws IOException {
        Path file = Files.writeString(folder.resolve(example.name()), example.text());
        CubReader reader = Cub.reader().dialect(example.dialect());
        Result result = reader.read(file);

        assertThat(Samples.faults(result)).isEqualTo(example.rule().isEmpty() ? List.of() : List.of(example.outcome()));
        assertThat(result.isValid())
                .isEqualTo(example.rule().map(Rule.DOOR_FRAME::equals).orElse(true));
        assertThat(result.diagnostics()).allSatisfy(d -> assertThat(d.help()).isNotBlank());
        assertThat(reader.dialect(Dialect.LENIENT).read(file).isValid())
                .isEqualTo(example.rule().map(Rule::hasRecovery).orElse(true));
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void everyRuleIsDefinedAndHasAnExample(Rule rule) throws IOException {
        assertThat(examples()).anyMatch(example -> example.rule().equals(Optional.of(rule)));
        assertThat(specification().lines().filter(line -> line.startsWith("| `" + rule.code() + "` |")))
                .singleElement()
                .matches(row -> row.endsWith("| None |") != rule.hasRecovery());
    }

    @Test
    void theOpeningFileIsPedantic() throws IOException {
        String text = specification().replaceFirst("(?s).*?```cub\n(.*?)```.*", "$1");

        assertThat(text).startsWith(Samples.HEADER);
        assertThat(Cub.read(Files.writeString(folder.resolve("a.cub"), text)).strictestDialect())
                .contains(Dialect.PEDANTIC);
    }
}
