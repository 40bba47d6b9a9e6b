package org.cub3d.format;

import org.cub3d.format.text.Lines;

/** A line cut into its first word and the rest, as offsets in the text. Its number counts from 0. */
record HeaderLine(Lines lines, int number, int wordStart, int wordEnd, int valueStart, int end) {
    static HeaderLine of(Lines lines, int line) {
        int end = lines.end(line);
        int wordStart = lines.skipBlanks(lines.start(line), end);
        int wordEnd = lines.skipWord(wordStart, end);
        return new HeaderLine(lines, line, wordStart, wordEnd, lines.skipBlanks(wordEnd, end), end);
    }

    String word() {
        return lines.text().substring(wordStart, wordEnd);
    }

    String value() {
        return lines.text().substring(valueStart, end);
    }

    Span wordSpan() {
        return Span.between(lines, wordStart, wordEnd);
    }

    Span valueSpan() {
        return valueSpan(0, end - valueStart);
    }

    /** A part of the value, by indices into {@link #value}. */
    Span valueSpan(int from, int to) {
        return Span.between(lines, valueStart + from, valueStart + to);
    }
}
