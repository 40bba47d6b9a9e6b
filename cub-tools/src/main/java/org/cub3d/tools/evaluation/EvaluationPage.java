package org.cub3d.tools.evaluation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.samskivert.mustache.Mustache;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.cub3d.tools.output.SafeText;
import org.cub3d.tools.project.ProjectFolder;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ReportEntry.Example;
import org.cub3d.tools.source.SourceLine;

/**
 * An {@link Evaluation} as one HTML page that needs no other file. The template escapes everything that it is given.
 */
public final class EvaluationPage {
    private static final int CONTEXT_LINES = 3;
    private static final int MAX_STACK_DEPTH = 3;
    private static final int MAX_EXCERPTS_IN_A_LIST = 50;

    // The template names the fields of these.
    record Page(String name, String totals, List<String> setup, List<Tile> sections, List<Card> cards) {}

    record Tile(String section, String title, String status, String statusInWords) {}

    record Card(
            String level,
            String label,
            String heading,
            List<String> anchors,
            List<String> details,
            String picture,
            List<Excerpt> stack,
            String map,
            String command,
            String output,
            List<Row> examples,
            int exampleCount,
            boolean isOpen) {}

    record Row(String text, List<Excerpt> source, String repeat) {}

    record Excerpt(String place, String before, String line, String after) {}

    private final Path root;
    private final Set<Section> anchored = EnumSet.noneOf(Section.class);

    private EvaluationPage(Path root) {
        this.root = root;
    }

    /** {@code root} holds the copies of the project. No file outside it is quoted. */
    public static String of(Evaluation evaluation, Path root) throws IOException {
        EvaluationPage builder = new EvaluationPage(root);
        List<Card> cards = new ArrayList<>();
        for (Evaluation.Item item : evaluation.items()) {
            cards.add(builder.card(item));
        }
        List<Tile> tiles = evaluation.sections().stream()
                .map(section -> new Tile(
                        section.code(),
                        section.title,
                        evaluation.statusOf(section).code(),
                        evaluation.statusOf(section).inWords()))
                .toList();
        String name = SafeText.escape(String.valueOf(evaluation.project.getFileName()));
        try (Reader template =
                new InputStreamReader(requireNonNull(EvaluationPage.class.getResourceAsStream("page.html")), UTF_8)) {
            return Mustache.compiler()
                    .emptyStringIsFalse(true)
                    .compile(template)
                    .execute(new Page(name, evaluation.totals(), evaluation.setup(), tiles, cards));
        }
    }

    private Card card(Evaluation.Item item) throws IOException {
        ReportEntry entry = item.entry();
        Path picture = entry.picture();
        List<Row> rows = new ArrayList<>();
        for (Example example : entry.cases() == 1 ? List.<Example>of() : entry.examples()) {
            Stream<SourceLine> line =
                    rows.size() < MAX_EXCERPTS_IN_A_LIST ? Stream.ofNullable(example.line()) : Stream.empty();
            rows.add(new Row(example.text(), excerpts(line, 1), example.command()));
        }
        return new Card(
                entry.level().name().toLowerCase(Locale.ROOT),
                entry.level().label,
                item.heading(),
                item.sections().stream()
                        .filter(anchored::add)
                        .map(Section::code)
                        .toList(),
                entry.details(),
                picture == null ? "" : Base64.getEncoder().encodeToString(Files.readAllBytes(picture)),
                excerpts(entry.stack().stream().distinct().limit(MAX_STACK_DEPTH), CONTEXT_LINES),
                String.join("\n", entry.map()),
                entry.command(),
                String.join("\n", entry.output()),
                rows,
                rows.size(),
                entry.cases() == 0 && rows.size() <= MAX_STACK_DEPTH);
    }

    private List<Excerpt> excerpts(Stream<SourceLine> places, int context) {
        return places.filter(place -> place.file().startsWith(root) && Files.isRegularFile(place.file()))
                .map(place -> {
                    List<String> lines =
                            ProjectFolder.textOf(place.file()).lines().toList();
                    int at = place.number();
                    Path inCopy = root.relativize(place.file());
                    return new Excerpt(
                            SafeText.escape(inCopy.toString().replaceFirst("^[^/]*/", "") + ":" + at),
                            numbered(lines, at - context, at - 1),
                            numbered(lines, at, at),
                            numbered(lines, at + 1, at + context));
                })
                .toList();
    }

    private static String numbered(List<String> lines, int first, int last) {
        return IntStream.rangeClosed(Math.max(1, first), Math.min(lines.size(), last))
                .mapToObj(
                        number -> String.format(Locale.ROOT, "%4d  %s\n", number, SafeText.line(lines.get(number - 1))))
                .collect(Collectors.joining());
    }
}
