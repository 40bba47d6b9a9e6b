package org.cub3d.format.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLEncoder;
import java.util.List;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Edit;
import org.cub3d.format.Fix;
import org.cub3d.format.Position;
import org.cub3d.format.Rule;
import org.cub3d.format.text.Json;

/**
 * Formats diagnostics as SARIF 2.1.0, the standard JSON format for the output of static analysis tools. The log has one
 * run, which describes every rule and has one result for each diagnostic.
 */
public final class SarifReport {
    private static final String SCHEMA =
            "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
    private static final List<Rule> RULES = List.of(Rule.values());

    private SarifReport() {}

    public static Json of(List<Diagnostic> diagnostics) {
        List<Json> rules = RULES.stream().map(SarifReport::rule).toList();
        Json driver = Json.of("name", "cub3D").with("rules", rules);
        Json run = Json.of("tool", Json.of("driver", driver))
                .with("columnKind", "unicodeCodePoints")
                .with("newlineSequences", List.of("\r\n", "\n", "\r"))
                .with("results", diagnostics.stream().map(SarifReport::result).toList());
        return Json.of("$schema", SCHEMA).with("version", "2.1.0").with("runs", List.of(run));
    }

    private static Json rule(Rule rule) {
        return Json.of("id", rule.code())
                .with("shortDescription", text(rule.summary()))
                .with("help", text(rule.explain()));
    }

    private static Json result(Diagnostic diagnostic) {
        Json file = Json.of("uri", uri(diagnostic.file()));
        Position start = diagnostic.position().orElse(new Position(1, 1));
        Position end = diagnostic.endPosition().orElse(start);
        Json result = Json.of("ruleId", diagnostic.rule().code())
                .with("ruleIndex", RULES.indexOf(diagnostic.rule()))
                .with("level", diagnostic.severity().code())
                .with("message", text(diagnostic.message() + "\nhelp: " + diagnostic.help()))
                .with("locations", List.of(location(file, start, end)));
        diagnostic.relatedPosition().ifPresent(first -> {
            Json related = location(file, first, first).with("message", text("the first one is here"));
            result.with("relatedLocations", List.of(related));
        });
        diagnostic.fix().ifPresent(fix -> result.with("fixes", List.of(fix(file, fix, diagnostic.help()))));
        return result;
    }

    private static Json fix(Json file, Fix fix, String description) {
        List<Json> replacements =
                fix.edits().stream().map(SarifReport::replacement).toList();
        Json change = Json.of("artifactLocation", file).with("replacements", replacements);
        return Json.of("description", text(description))
                .with("artifactChanges", List.of(change))
                .with("properties", Json.of("safe", fix.safe()));
    }

    private static Json replacement(Edit edit) {
        return Json.of("deletedRegion", region(edit.start(), edit.end())).with("insertedContent", text(edit.text()));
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
        // URLEncoder is meant for forms: it writes a space as + and escapes slashes, so both are corrected.
        String path = URLEncoder.encode(file.replace(File.separatorChar, '/'), UTF_8)
                .replace("+", "%20")
                .replace("%2F", "/");
        return file.startsWith("/") ? "file://" + path : path;
    }
}
