package org.cub3d.format.report;

import java.util.List;
import java.util.Optional;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Dialect;
import org.cub3d.format.Edit;
import org.cub3d.format.Fix;
import org.cub3d.format.Position;
import org.cub3d.format.Result;
import org.cub3d.format.text.Json;

/** Formats a result as the JSON object that {@code check --format json} prints for each file. */
public final class JsonReport {
    private JsonReport() {}

    public static Json of(Result result) {
        List<Json> diagnostics =
                result.diagnostics().stream().map(JsonReport::diagnosticJson).toList();
        String strictestDialect = result.strictestDialect().map(Dialect::code).orElse(null);
        return Json.of("file", result.file())
                .with("valid", result.isValid())
                .with("diagnostics", diagnostics)
                .with("omitted", result.omittedCount())
                .with("strictestDialect", strictestDialect);
    }

    private static Json diagnosticJson(Diagnostic diagnostic) {
        Json json = Json.of("rule", diagnostic.rule().code())
                .with("severity", diagnostic.severity().code());
        addRange(json, diagnostic.position(), diagnostic.endPosition());
        json.with("message", diagnostic.message()).with("help", diagnostic.help());
        diagnostic.relatedPosition().ifPresent(related -> json.with("related", positionJson(related)));
        diagnostic.fix().ifPresent(fix -> json.with("fix", fixJson(fix)));
        return json;
    }

    private static Json positionJson(Position position) {
        return Json.of("line", position.line()).with("column", position.column());
    }

    private static Json fixJson(Fix fix) {
        List<Json> edits = fix.edits().stream().map(JsonReport::editJson).toList();
        return Json.of("safe", fix.safe()).with("edits", edits).with("title", fix.title());
    }

    private static Json editJson(Edit edit) {
        Json json = new Json();
        addRange(json, Optional.of(edit.start()), Optional.of(edit.end()));
        return json.with("text", edit.text());
    }

    /** The four fields are always written. They are null for a problem with the whole file. */
    private static void addRange(Json json, Optional<Position> start, Optional<Position> end) {
        json.with("line", start.map(Position::line).orElse(null))
                .with("column", start.map(Position::column).orElse(null))
                .with("endLine", end.map(Position::line).orElse(null))
                .with("endColumn", end.map(Position::column).orElse(null));
    }
}
