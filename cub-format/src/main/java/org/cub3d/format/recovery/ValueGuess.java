package org.cub3d.format.recovery;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.Size;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.ColorValue;
import org.cub3d.format.value.Values;
import org.jspecify.annotations.Nullable;

/** Judges whether some text was meant as an identifier's value. Every guess about a header line must pass this test. */
public final class ValueGuess {
    private static final Pattern SEPARATOR = Pattern.compile("[:=\\h\\p{Cf}]*+");
    private static final Pattern SIZE_WITH_SIGN = Pattern.compile("(\\d++)[ \t]*+[xX*,\u00D7][ \t]*+(\\d++)");

    private ValueGuess() {}

    /** Returns whether a value is of the kind that an identifier takes, allowing for small mistakes. */
    public static boolean fits(Identifier identifier, String value) {
        return switch (identifier) {
            case NO, SO, WE, EA, DO, S -> Values.looksLikePath(value);
            case F, C ->
                Values.looksLikePath(value)
                        || ColorGuess.of(value).rgb().isPresent()
                        || (identifier == Identifier.C && value.equals(Values.SKY));
            case TITLE, GOAL -> !value.isEmpty();
            case SKY -> Values.looksLikePath(value) || ColorValue.parse(value).isPresent();
            case LIGHT -> ColorValue.parse(value).isPresent();
            case HEIGHT -> false; // Other parsers use this word for the size of the window or of the map.
            case R -> size(value).isPresent();
            case FOG -> Values.startsLikeColor(value);
            case CELL -> value.length() > 2 && Character.isWhitespace(value.charAt(1));
        };
    }

    /** Reads a window size, even if it is written as {@code 640x480}. */
    public static Optional<Size> size(String value) {
        Matcher sides = SIZE_WITH_SIGN.matcher(value);
        return Values.parseSize(sides.matches() ? sides.group(1) + " " + sides.group(2) : value);
    }

    /**
     * Reads a line as an entry, taking the word between two indices as {@code identifier}. The result is empty if the
     * identifier is null or the rest of the line does not fit it.
     */
    static Optional<Entry> entry(
            Span line, int wordStart, int wordEnd, @Nullable Identifier identifier, Entry.Form form) {
        if (identifier == null) {
            return Optional.empty();
        }
        int valueStart = skipSeparator(line, wordEnd, identifier);
        Span value = line.part(valueStart, line.to() - line.from());
        String text = value.text();
        boolean isPlausible = fits(identifier, text) || (identifier.takesColor() && Values.startsLikeColor(text));
        // With no separator, several words are more likely a sentence that happens to start with these letters.
        boolean splitsSentence = valueStart == wordEnd && !identifier.takesColor() && !Values.isOneWord(text);
        if (!isPlausible || splitsSentence) {
            return Optional.empty();
        }
        return Optional.of(new Entry(identifier, form, line.part(wordStart, wordEnd), line.part(0, valueStart), value));
    }

    private static int skipSeparator(Span line, int from, Identifier identifier) {
        Matcher separator = SEPARATOR.matcher(line.text()).region(from, line.to() - line.from());
        // After CELL, a colon or an equals sign is the character that is being defined.
        return identifier != Identifier.CELL && separator.lookingAt()
                ? separator.end()
                : line.lines().skipBlanks(line.from() + from, line.to()) - line.from();
    }
}
