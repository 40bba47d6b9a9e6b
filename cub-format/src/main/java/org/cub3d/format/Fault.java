package org.cub3d.format;

import org.jspecify.annotations.Nullable;

/**
 * What a step of the parser has to say about a broken rule, before it is given a severity.
 *
 * @param span where, or null for a fault of the whole file
 * @param earlier what this repeats, for a duplicate
 */
record Fault(
        @Nullable Span span,
        String message,
        String help,
        @Nullable Span earlier) {
    Fault(@Nullable Span span, String message, String help) {
        this(span, message, help, null);
    }

    static Fault ofFile(String message, String help) {
        return new Fault(null, message, help);
    }
}
