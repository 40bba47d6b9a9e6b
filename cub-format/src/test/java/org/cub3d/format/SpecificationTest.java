package org.cub3d.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.cub3d.format.check.Explanation;
import org.cub3d.format.rules.Checks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds {@code docs/format.md}, and the examples in {@code specification.md}, to the parser. */
class SpecificationTest {
    record Example(String name, String text, Dialect dialect, String outcome) {
        Optional<Rule> rule() {
            return Rule.fromCode(outcome.replaceFirst(" .*", ""));
        }
    }

    private static final Path PAGE = Path.of("../docs/format.md");
    private static final Pattern RULE_TABLE =
            Pattern.compile("(?<=\\| Recovery \\|\n\\|---\\|---\\|---\\|---\\|\n)(\\|.*\n)*");

    private Path folder;

    @BeforeEach
    void writeTextures(@TempDir Path root) throws IOException {
        folder = Samples.exampleFolder(root);
    }

    static String specification() throws IOException {
        return Files.readString(PAGE);
    }

    static List<Example> examples() throws IOException {
        List<Example> examples = new ArrayList<>();
        String section = Files.readString(Path.of("src/test/specification.md"));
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

        assertThat(Samples.rulesAndPositions(result))
                .isEqualTo(example.rule().isEmpty() ? List.of() : List.of(example.outcome()));
        assertThat(result.isValid())
                .isEqualTo(example.rule()
                        .map(rule -> rule.severityIn(example.dialect()) != Severity.ERROR)
                        .orElse(true));
        assertThat(result.diagnostics()).allSatisfy(d -> assertThat(d.help()).isNotBlank());
        assertThat(reader.dialect(Dialect.LENIENT).read(file).isValid())
                .isEqualTo(example.rule().map(Rule::hasRecovery).orElse(true));
    }

    @ParameterizedTest
    @EnumSource(Rule.class)
    void theWrongFileOfARuleBreaksJustThatRuleAndTheRightOneNone(Rule rule) throws IOException {
        Explanation explanation = Checks.of(rule).explain();
        Dialect dialect =
                rule.severityIn(Dialect.BONUS) == Severity.OFF && rule.severityIn(Dialect.PEDANTIC) != Severity.OFF
                        ? Dialect.MANDATORY
                        : Dialect.BONUS;
        CubReader reader = Cub.reader().dialect(dialect).deny(rule);
        Path wrong = Files.writeString(
                folder.resolve(rule == Rule.FILE_NAME ? "level.txt" : "wrong.cub"),
                Explanation.expand(explanation.wrong()));
        Path right = Files.writeString(folder.resolve("right.cub"), Explanation.expand(explanation.right()));

        assertThat(reader.read(wrong).diagnostics())
                .as("the diagnostics of the wrong file")
                .extracting(Diagnostic::rule)
                .containsExactly(rule);
        assertThat(reader.read(right).diagnostics())
                .as("the diagnostics of the right file")
                .isEmpty();
        assertThat(explanation.recovery().equals(Explanation.NONE)).isNotEqualTo(rule.hasRecovery());
        assertThat(rule.explain())
                .startsWith(rule.code())
                .contains(
                        rule.summary(),
                        "Wrong",
                        "Right",
                        "  | F 90,80,70",
                        "lenient    " + rule.severityIn(Dialect.LENIENT).code());
    }

    private static String tableRow(Rule rule, Explanation explanation) {
        String severity = Stream.of(Dialect.values())
                .filter(dialect -> rule.severityIn(dialect) == Severity.ERROR)
                .reduce((stricter, milder) -> milder)
                .map(dialect -> "`" + dialect.code() + "`")
                .orElse("(" + rule.severityIn(Dialect.BONUS).code() + ")");
        boolean hasRecovery = rule.hasRecovery() && !explanation.recovery().equals(Explanation.UNCHANGED);
        return "| `" + rule.code() + "` | " + explanation.meaning() + " | " + severity + " |"
                + (hasRecovery ? " " + explanation.recovery() + " |" : "") + "\n";
    }

    @Test
    void theTableOfRulesIsWhatTheirFilesSay() throws IOException {
        String table = Stream.of(Rule.values())
                .map(rule -> tableRow(rule, Checks.of(rule).explain()))
                .collect(Collectors.joining());
        String expected = RULE_TABLE.matcher(specification()).replaceFirst(Matcher.quoteReplacement(table));
        if (Boolean.getBoolean("cub3d.updateManual")) {
            Files.writeString(PAGE, expected);
        }
        assertThat(specification().contains(table) && specification().equals(expected))
                .as("docs/format.md is up to date; if not, run the tests once with -Dcub3d.updateManual")
                .isTrue();
    }

    @Test
    void theLevelOnThePageIsValid() throws IOException {
        Scene level = Samples.TEXT
                .deny(Rule.UNREACHABLE)
                .deny(Rule.UNUSED_CELL)
                .parse("a", specification().replaceFirst("(?s).*```cub\n(.*?)```.*", "$1"))
                .orElseThrow();
        assertThat(level.legend()).extracting(CellKind::type).contains(CellKind.Type.values());
    }

    @Test
    void theOpeningFileIsPedantic() throws IOException {
        String text = specification().replaceFirst("(?s).*?```cub\n(.*?)```.*", "$1");

        assertThat(text).startsWith(Samples.HEADER);
        assertThat(Cub.read(Files.writeString(folder.resolve("a.cub"), text)).strictestDialect())
                .contains(Dialect.PEDANTIC);
    }

    @Test
    void aRulesPageExplainsItsMeaningAndRecovery() {
        for (Rule rule : Rule.values()) {
            assertThat(rule.explain())
                    .startsWith(rule.code() + "\n\n" + rule.summary() + ".\n")
                    .doesNotContain("Wrong ()", Explanation.UNCHANGED);
        }
        assertThat(Rule.OPEN_MAP.explain()).contains("\nIn `lenient` this is a warning. Walls are added");
    }
}
