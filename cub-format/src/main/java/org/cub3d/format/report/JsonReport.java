package org.cub3d.format.report;

import java.util.Optional;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Dialect;
import org.cub3d.format.Position;
import org.cub3d.format.Result;
import org.cub3d.format.text.Json;

/** One line of {@code check --format json}. */
public final class JsonReport {
    private JsonReport() {}

    public static Json of(Result result) {
        return Json.of("file", result.file())
                .with("valid", result.isValid())
                .with(
                        "diagnostics",
                        result.diagnostics().stream().map(JsonReport::of).toList())
                .with("omitted", result.omittedCount())
                .with(
                        "strictestDialect",
                        result.strictestDialect().map(Dialect::code).orElse(null));
    }

    public static Json of(Diagnostic diagnostic) {
        Json json = Json.of("rule", diagnostic.rule().code())
                .with("severity", diagnostic.severity().code());
        addRange(json, diagnostic.position(), diagnostic.endPosition())
                .with("message", diagnostic.message())
                .with("help", diagnostic.help());
        diagnostic
                .relatedPosition()
                .ifPresent(first ->
                        json.with("related", Json.of("line", first.line()).with("column", first.column())));
        diagnostic
                .fix()
                .ifPresent(fix -> json.with(
                        "fix",
                        Json.of("safe", fix.safe())
                                .with(
                                        "edits",
                                        fix.edits().stream()
                                                .map(edit -> addRange(
                                                                new Json(),
                                                                Optional.of(edit.start()),
                                                                Optional.of(edit.end()))
                                                        .with("text", edit.text()))
                                                .toList())));
        return json;
    }

    private static Json addRange(Json json, Optional<Position> start, Optional<Position> end) {
        return json.with("line", start.map(Position::line).orElse(null))
                .with("column", start.map(Position::column).orElse(null))
                .with("endLine", end.map(Position::line).orElse(null))
                .with("endColumn", end.map(Position::column).orElse(null));
    }
}
