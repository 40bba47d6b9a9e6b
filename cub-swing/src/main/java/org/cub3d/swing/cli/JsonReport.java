package org.cub3d.swing.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.json.JsonWriteFeature;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Optional;
import org.cub3d.format.Diagnostic;
import org.cub3d.format.Dialect;
import org.cub3d.format.Position;
import org.cub3d.format.Result;

/** One line of {@code check --format json}. */
final class JsonReport {
    /** ASCII only, so that no control character of a file's name can reach a terminal. */
    private static final JsonFactory JSON =
            JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private JsonReport() {}

    static String line(String file, Result result) {
        StringWriter line = new StringWriter();
        try (JsonGenerator json = JSON.createGenerator(line)) {
            json.writeStartObject();
            json.writeStringField("file", file);
            json.writeBooleanField("valid", result.isValid());
            json.writeArrayFieldStart("diagnostics");
            for (Diagnostic diagnostic : result.diagnostics()) {
                write(diagnostic, json);
            }
            json.writeEndArray();
            json.writeNumberField("omitted", result.omittedCount());
            json.writeObjectField(
                    "strictestDialect",
                    result.strictestDialect().map(Dialect::code).orElse(null));
            json.writeEndObject();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return line.toString().replace("\177", "\\u007F") + "\n";
    }

    private static void write(Diagnostic diagnostic, JsonGenerator json) throws IOException {
        json.writeStartObject();
        json.writeStringField("rule", diagnostic.rule().code());
        json.writeStringField("severity", diagnostic.severity().code());
        write(diagnostic.position(), json);
        json.writeStringField("message", diagnostic.message());
        json.writeStringField("help", diagnostic.help());
        if (diagnostic.relatedPosition().isPresent()) {
            json.writeObjectFieldStart("related");
            write(diagnostic.relatedPosition(), json);
            json.writeEndObject();
        }
        json.writeEndObject();
    }

    private static void write(Optional<Position> position, JsonGenerator json) throws IOException {
        json.writeObjectField("line", position.map(Position::line).orElse(null));
        json.writeObjectField("column", position.map(Position::column).orElse(null));
    }
}
