package org.cub3d.format.syntax;

import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/**
 * A header line: an identifier and its value.
 *
 * @param word the identifier as it was typed
 * @param prefix everything from the line's first visible character up to the value
 * @param isKnownPath true if the value could be read in another way, but has been found to name a file
 */
public record Entry(Identifier identifier, Form form, Span word, Span prefix, Span value, boolean isKnownPath) {
    public Entry(Identifier identifier, Form form, Span word, Span prefix, Span value) {
        this(identifier, form, word, prefix, value, false);
    }

    /** How the entry was written. Only recovery produces a form other than {@link #EXACT}. */
    public enum Form {
        EXACT,
        /** The identifier is in the wrong case or has something stuck to it, but there is no doubt which it is. */
        MISTYPED,
        /** The line starts with another word, which was guessed to mean this identifier. */
        GUESSED,
        /** The line repeats another identifier, and was guessed to mean this one, which is missing. */
        REASSIGNED_DUPLICATE,
        VALUE_ON_NEXT_LINE,
        /** The entry shares a line with the other colour, as C does in {@code F 1,2,3 C 4,5,6}. */
        SECOND_ON_LINE
    }

    /** Returns the entry on a line, or null if the line does not start with a correctly spelt identifier. */
    public static @Nullable Entry parse(Lines lines, int line) {
        Span word = firstWord(lines, line);
        Identifier identifier = Identifier.fromWord(word.text());
        if (identifier == null) {
            return null;
        }
        int end = lines.contentEnd(line);
        int valueStart = lines.skipBlanks(word.to(), end);
        Span prefix = Span.between(lines, word.from(), valueStart);
        return new Entry(identifier, Form.EXACT, word, prefix, Span.between(lines, valueStart, end));
    }

    public static Span firstWord(Lines lines, int line) {
        int start = lines.contentStart(line);
        return Span.between(lines, start, lines.skipWord(start, lines.contentEnd(line)));
    }

    public Entry withIdentifier(Identifier newIdentifier, Form newForm) {
        return new Entry(newIdentifier, newForm, word, prefix, value);
    }

    public Entry withValue(Span newValue, Form newForm) {
        return new Entry(identifier, newForm, word, prefix, newValue);
    }

    public Entry asPath() {
        return new Entry(identifier, form, word, prefix, value, true);
    }

    /** Returns the number of the identifier's line, counting from 0. */
    public int line() {
        return word.line();
    }

    /** Returns whether the value names a texture. */
    public boolean hasPath() {
        if (identifier.takesColor() || identifier == Identifier.SKY) {
            return Values.looksLikePath(value.text()) && (isKnownPath || !isSkyWithComment());
        }
        return identifier.surface != null && !value.isEmpty();
    }

    /** {@code C sky //outdoors} has a letter after a slash, but is a path only if a file has that whole name. */
    public boolean isSkyWithComment() {
        return identifier == Identifier.C && value.text().matches("(?i)" + Values.SKY + "[ \t]++//.*");
    }

    /** Returns whether this is the line {@code C sky}. */
    public boolean isSkyCeiling() {
        return identifier == Identifier.C && value.text().equals(Values.SKY);
    }

    /** Returns whether the value is meant to be a colour, whether or not it is a valid one. */
    public boolean hasColor() {
        return identifier.takesColor() && !value.isEmpty() && !hasPath() && !isSkyCeiling();
    }

    /** Returns whether this line is an extension to the mandatory format. */
    public boolean isExtension() {
        return identifier.isExtension() || (identifier.takesColor() && hasPath()) || isSkyCeiling();
    }

    /** Returns whether the identifier is spelt correctly and starts its line. */
    public boolean hasExactIdentifier() {
        return form == Form.EXACT || form == Form.VALUE_ON_NEXT_LINE;
    }
}
