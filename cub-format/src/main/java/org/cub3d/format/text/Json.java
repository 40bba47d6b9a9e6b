package org.cub3d.format.text;

import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A JSON object. The library has no dependencies, and only ever writes JSON. */
public final class Json {
    private final StringJoiner fields = new StringJoiner(",", "{", "}");

    /** The value is null, a string, a number, a boolean, an object, or a list of these. */
    public Json with(String name, @Nullable Object value) {
        fields.add(spell(name) + ":" + spell(value));
        return this;
    }

    public static Json of(String name, @Nullable Object value) {
        return new Json().with(name, value);
    }

    /** ASCII only, so that no control character of a file can reach a terminal. */
    private static String spell(@Nullable Object value) {
        if (value instanceof List<?> list) {
            return list.stream().map(Json::spell).collect(Collectors.joining(",", "[", "]"));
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
