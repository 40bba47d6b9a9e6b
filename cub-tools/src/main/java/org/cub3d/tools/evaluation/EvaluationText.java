package org.cub3d.tools.evaluation;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.cub3d.tools.output.JsonLine;
import org.cub3d.tools.report.ReportEntry;
import org.cub3d.tools.report.ShortReport;
import org.cub3d.tools.source.SourceLine;
import org.jspecify.annotations.Nullable;

/** An {@link Evaluation} for a terminal, and as JSON. */
public final class EvaluationText {
    // Scripts rely on the fields of these, which docs/evaluate.md lists.
    record JsonEvaluation(
            int passed,
            int failed,
            int noted,
            int notChecked,
            String page,
            List<String> setup,
            List<JsonSection> sections,
            List<JsonEntry> entries) {}

    record JsonSection(String section, String status) {}

    record JsonEntry(
            String level,
            List<String> sections,
            String title,
            int cases,
            List<String> details,
            List<String> stack,
            List<String> map,
            List<String> output,
            @Nullable String picture,
            String command,
            List<JsonExample> examples) {}

    record JsonExample(String text, String command) {}

    private EvaluationText() {}

    public static String text(Evaluation evaluation, Path page) {
        List<String> after = new ArrayList<>(List.of(""));
        for (Evaluation.Status status : Evaluation.Status.values()) {
            List<String> titles = evaluation.sectionsThatAre(status).stream()
                    .map(section -> section.title)
                    .toList();
            if (!titles.isEmpty()) {
                after.add(String.format(Locale.ROOT, "%-12s %s", status.inWords() + ":", String.join(", ", titles)));
            }
        }
        after.add("The whole report is in " + page);
        Map<ReportEntry, String> headings = new LinkedHashMap<>();
        evaluation
                .items()
                .forEach(item -> headings.put(item.entry(), "[" + item.entry().level().label + "] " + item.heading()));
        return ShortReport.of(
                evaluation.setup(), List.copyOf(headings.keySet()), entry -> headings.getOrDefault(entry, ""), after);
    }

    public static String json(Evaluation evaluation, Path page) {
        return JsonLine.of(new JsonEvaluation(
                evaluation.sectionsThatAre(Evaluation.Status.PASSED).size(),
                evaluation.sectionsThatAre(Evaluation.Status.FAILED).size(),
                evaluation.sectionsThatAre(Evaluation.Status.NOTED).size(),
                evaluation.sectionsThatAre(Evaluation.Status.NOT_CHECKED).size(),
                page.toString(),
                evaluation.setup(),
                evaluation.sections().stream()
                        .map(section -> new JsonSection(
                                section.code(), evaluation.statusOf(section).code()))
                        .toList(),
                evaluation.items().stream().map(EvaluationText::json).toList()));
    }

    private static JsonEntry json(Evaluation.Item item) {
        ReportEntry entry = item.entry();
        return new JsonEntry(
                entry.level().name().toLowerCase(Locale.ROOT),
                item.sections().stream().map(Section::code).toList(),
                entry.title(),
                entry.cases(),
                entry.details(),
                entry.stack().stream().map(SourceLine::toString).toList(),
                entry.map(),
                entry.output(),
                entry.picture() == null ? null : entry.picture().toString(),
                entry.command(),
                entry.examples().stream()
                        .map(example -> new JsonExample(example.text(), example.command()))
                        .toList());
    }
}
