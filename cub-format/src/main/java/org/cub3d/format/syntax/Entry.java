package org.cub3d.format.syntax;

import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * A line of the header that gives an identifier its value.
 *
 * @param word as it was typed
 * @param lead from the line's first visible character to the value
 */
public record Entry(Identifier identifier, Form form, Span word, Span lead, Span value) {
    /** How the identifier was written. */
    public enum Form {
        EXACT,
        /** In the wrong case, or with something stuck before or after it. The meaning is plain. */
        RESPELLED,
        /** As another word, which was taken for this one. */
        GUESSED,
        /** As one that was already given, while this one was missing. */
        REPEATED,
        /** With its value on the next line. */
        STRANDED,
        /** On the same line as another colour. */
        CROWDED
    }

    /** Null unless the line starts with an identifier. */
    public static @Nullable Entry on(Lines lines, int line) {
        int end = lines.end(line);
        Span word = firstWord(lines, line);
        Identifier identifier = Identifier.spelled(word.text());
        int value = lines.skipBlanks(word.to(), end);
        return identifier == null
                ? null
                : new Entry(
                        identifier,
                        Form.EXACT,
                        word,
                        Span.between(lines, word.from(), value),
                        Span.between(lines, value, end));
    }

    public static Span firstWord(Lines lines, int line) {
        int start = lines.indented(line);
        return Span.between(lines, start, lines.skipWord(start, lines.end(line)));
    }

    Entry as(Identifier other, Form how) {
        return new Entry(other, how, word, lead, value);
    }

    Entry withValue(Span other, Form how) {
        return new Entry(identifier, how, word, lead, other);
    }

    /** From 0. */
    public int line() {
        return word.line();
    }

    public boolean hasPath() {
        return identifier.surface != null
                && !value.isEmpty()
                && (!identifier.takesColor() || Values.looksLikePath(value.text()));
    }

    public boolean hasColor() {
        return identifier.takesColor() && !value.isEmpty() && !hasPath();
    }

    /** Whether the mandatory format has no such line. */
    public boolean isExtension() {
        return identifier.isExtension() || (identifier.takesColor() && hasPath());
    }
}
