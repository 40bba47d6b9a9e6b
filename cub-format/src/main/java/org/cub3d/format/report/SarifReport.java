package org.cub3d.format.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.net.URLEncoder;
import java.util.List;
import java.util.regex.Pattern;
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
    private static final Pattern BRACKET = Pattern.compile("(?<!\\\\)(\\\\*+)([\\[\\]])");
    private static final Pattern WINDOWS_DRIVE = Pattern.compile("[A-Za-z]:[\\\\/]");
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
                .with("shortDescription", message(rule.summary()))
                .with(
                        "fullDescription",
                        message(rule.summary() + ". To see an example, run: cub3D explain " + rule.code()))
                .with("help", message(rule.explain()));
    }

    private static Json result(Diagnostic diagnostic) {
        Json file = Json.of("uri", uri(diagnostic.file()));
        Position start = diagnostic.position().orElse(new Position(1, 1));
        Position end = diagnostic.endPosition().orElse(start);
        Json result = Json.of("ruleId", diagnostic.rule().code())
                .with("ruleIndex", RULES.indexOf(diagnostic.rule()))
                .with("level", diagnostic.severity().code())
                .with("message", message(diagnostic.message() + "\nhelp: " + diagnostic.help()))
                .with("locations", List.of(location(file, start, end)));
        diagnostic.relatedPosition().ifPresent(first -> {
            Json related = location(file, first, first).with("message", message("the first one is here"));
            result.with("relatedLocations", List.of(related));
        });
        diagnostic.fix().ifPresent(fix -> result.with("fixes", List.of(fix(file, fix))));
        return result;
    }

    private static Json fix(Json file, Fix fix) {
        List<Json> replacements =
                fix.edits().stream().map(SarifReport::replacement).toList();
        Json change = Json.of("artifactLocation", file).with("replacements", replacements);
        return Json.of("description", message(fix.title()))
                .with("artifactChanges", List.of(change))
                .with("properties", Json.of("safe", fix.safe()));
    }

    private static Json replacement(Edit edit) {
        return Json.of("deletedRegion", region(edit.start(), edit.end()))
                .with("insertedContent", Json.of("text", edit.text()));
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

    /**
     * In a message, braces mark a placeholder (section 3.11.5) and square brackets a link (3.11.6), so both are
     * escaped.
     */
    private static Json message(String text) {
        return Json.of(
                "text",
                BRACKET.matcher(text.replace("{", "{{").replace("}", "}}")).replaceAll("$1$1\\\\$2"));
    }

    /** Returns a {@code file:} URI for an absolute path, and a relative reference for any other. */
    private static String uri(String file) {
        if (WINDOWS_DRIVE.matcher(file).lookingAt()) {
            return "file:///" + file.substring(0, 2) + encode(file.substring(2).replace('\\', '/'));
        }
        if (file.startsWith("\\\\")) {
            return "file:" + encode(file.replace('\\', '/')); // A network path, whose first part is the host.
        }
        return (file.startsWith("/") ? "file://" : "") + encode(file.replace(File.separatorChar, '/'));
    }

    /** URLEncoder is meant for forms: it writes a space as + and escapes slashes, so both are corrected. */
    private static String encode(String path) {
        return URLEncoder.encode(path, UTF_8).replace("+", "%20").replace("%2F", "/");
    }
}
