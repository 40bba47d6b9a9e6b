package org.cub3d.format.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.util.List;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Position;
import org.cub3d.format.Rule;
import org.cub3d.format.text.Json;

/** SARIF 2.1.0: one run, with every rule, and a result for each diagnostic. */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final List<Rule> RULES = List.of(Rule.values());

    private SarifReport() {}

    public static Json of(List<Diagnostic> diagnostics) {
        List<Json> rules = RULES.stream()
                .map(rule -> Json.of("id", rule.code())
                        .with("shortDescription", text(rule.summary()))
                        .with("help", text(rule.explain())))
                .toList();
        Json run = Json.of("tool", Json.of("driver", Json.of("name", "cub3D").with("rules", rules)))
                .with("columnKind", "unicodeCodePoints")
                .with("newlineSequences", List.of("\r\n", "\n", "\r"))
                .with("results", diagnostics.stream().map(SarifReport::result).toList());
        return Json.of("$schema", SCHEMA).with("version", "2.1.0").with("runs", List.of(run));
    }

    private static Json result(Diagnostic diagnostic) {
        Json file = Json.of("uri", uri(diagnostic.file()));
        Position start = diagnostic.position().orElse(new Position(1, 1));
        Json result = Json.of("ruleId", diagnostic.rule().code())
                .with("ruleIndex", RULES.indexOf(diagnostic.rule()))
                .with("level", diagnostic.severity().code())
                .with("message", text(diagnostic.message() + "\nhelp: " + diagnostic.help()))
                .with(
                        "locations",
                        List.of(location(file, start, diagnostic.endPosition().orElse(start))));
        diagnostic
                .relatedPosition()
                .ifPresent(first -> result.with(
                        "relatedLocations", List.of(location(file, first, first).with("message", text("the first")))));
        diagnostic.fix().ifPresent(fix -> {
            List<Json> replacements = fix.edits().stream()
                    .map(edit -> Json.of("deletedRegion", region(edit.start(), edit.end()))
                            .with("insertedContent", text(edit.text())))
                    .toList();
            result.with(
                    "fixes",
                    List.of(Json.of("description", text(diagnostic.help()))
                            .with(
                                    "artifactChanges",
                                    List.of(Json.of("artifactLocation", file).with("replacements", replacements)))
                            .with("properties", Json.of("safe", fix.safe()))));
        });
        return result;
    }

    private static Json location(Json file, Position start, Position end) {
        return Json.of("physicalLocation", Json.of("artifactLocation", file).with("region", region(start, end)));
    }

    private static Json region(Position start, Position end) {
        return Json.of("startLine", start.line())
                .with("startColumn", start.column())
                .with("endLine", end.line())
                .with("endColumn", end.column());
    }

    private static Json text(String text) {
        return Json.of("text", text);
    }

    private static String uri(String file) {
        String path = java.net.URLEncoder.encode(file.replace(File.separatorChar, '/'), UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return file.startsWith("/") ? "file://" + path : path;
    }
}
