package org.cub3d.format.text;

import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Builds a JSON object. This library has no dependencies, and never needs to read JSON. */
public final class Json {
    private final StringJoiner fields = new StringJoiner(",", "{", "}");

    /** Adds a field. The value is null, a string, a number, a boolean, an object, or a list of these. */
    public Json with(String name, @Nullable Object value) {
        fields.add(toJson(name) + ":" + toJson(value));
        return this;
    }

    public static Json of(String name, @Nullable Object value) {
        return new Json().with(name, value);
    }

    /** The result is printable ASCII, so that no control character from a file can reach a terminal. */
    private static String toJson(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Json::toJson).collect(Collectors.joining(",", "[", "]"));
        }
        if (!(value instanceof String text)) {
            return String.valueOf(value);
        }
        StringBuilder out = new StringBuilder("\"");
        text.chars().forEach(c -> {
            if (c == '"' || c == '\\') {
                out.append('\\').append((char) c);
            } else if (c < ' ' || c > '~') {
                out.append(
                        c == '\n'
                                ? "\\n"
                                : "\\u" + HexFormat.of().withUpperCase().toHexDigits((char) c));
            } else {
                out.append((char) c);
            }
        });
        return out.append('"').toString();
    }

    @Override
    public String toString() {
        return fields.toString();
    }
}
