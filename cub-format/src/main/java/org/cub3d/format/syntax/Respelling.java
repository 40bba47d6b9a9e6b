package org.cub3d.format.syntax;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/** Reads a line that is no identifier as the one that it was meant to be. */
final class Respelling {
    /** A bullet, a list's number or invisible characters, and then a word. A comment's mark is none of these. */
    private static final Pattern START =
            Pattern.compile("(?:[-*+>\u2022\u2013\u00B7\\h\\p{Cf}]{1,8}+|\\d\\.\\h++)?(([A-Za-z]{1,12}+)\\w{0,12}+)");

    private static final Pattern SEPARATOR = Pattern.compile("[:=\\h\\p{Cf}]*+");

    private final Lines lines;
    private final Span content;
    private final String text;

    private Respelling(Lines lines, int line) {
        this.lines = lines;
        this.content = Span.ofLine(lines, line);
        this.text = content.text();
    }

    /** The identifier that a line plainly is, or that other parsers know by its first word. */
    static Optional<Entry> plain(Lines lines, int line) {
        Respelling typed = new Respelling(lines, line);
        Matcher word = START.matcher(typed.text);
        if (!word.lookingAt()) {
            return Optional.empty();
        }
        String whole = word.group(1).toUpperCase(Locale.ROOT);
        int start = word.start(1);
        Optional<Entry> entry = typed.read(Identifier.spelled(whole), Entry.Form.RESPELLED, start, word.end(1))
                .or(() -> typed.read(Identifier.aliased(whole), Entry.Form.GUESSED, start, word.end(1)));
        if (entry.isPresent()) {
            return entry;
        }
        // Stuck to its value, as in F1,2,3 and NOwall.xpm.
        Identifier letters = Identifier.spelled(word.group(2));
        if (letters != null && letters.takesColor() && Values.startsLikeColor(typed.text.substring(word.end(2)))) {
            return typed.read(letters, Entry.Form.RESPELLED, start, word.end(2));
        }
        Identifier pair = whole.length() > 2 && Values.isOneWord(typed.text.substring(start))
                ? Identifier.spelled(word.group(1).substring(0, 2))
                : null;
        return typed.read(pair, Entry.Form.RESPELLED, start, start + 2);
    }

    /** The six start with six different letters, so that letter is the clue: {@code N0}, {@code Nord}, {@code ON}. */
    static Optional<Entry> nearest(Lines lines, int line, List<Identifier> missing) {
        Respelling typed = new Respelling(lines, line);
        String word = Entry.firstWord(lines, line).text();
        for (int at = 0; at < (word.length() == 2 ? 2 : 1); at++) {
            for (Identifier candidate : missing) {
                if (word.regionMatches(true, at, candidate.name(), 0, 1)) {
                    Optional<Entry> entry = typed.read(candidate, Entry.Form.GUESSED, 0, word.length())
                            .filter(guess -> !guess.isExtension());
                    if (entry.isPresent()) {
                        return entry;
                    }
                }
            }
        }
        return Optional.empty();
    }

    private Optional<Entry> read(@Nullable Identifier identifier, Entry.Form form, int wordStart, int wordEnd) {
        if (identifier == null) {
            return Optional.empty();
        }
        Matcher separator = SEPARATOR.matcher(text).region(wordEnd, text.length());
        int valueStart = identifier == Identifier.CELL || !separator.lookingAt()
                ? lines.skipBlanks(content.from() + wordEnd, content.to()) - content.from()
                : separator.end();
        Span value = content.part(valueStart, text.length());
        // A colour that is wrong as well is still a colour.
        boolean suits =
                identifier.suits(value.text()) || (identifier.takesColor() && Values.startsLikeColor(value.text()));
        boolean isCutMidWord = valueStart == wordEnd && !identifier.takesColor() && !Values.isOneWord(value.text());
        return suits && !isCutMidWord
                ? Optional.of(new Entry(
                        identifier, form, content.part(wordStart, wordEnd), content.part(0, valueStart), value))
                : Optional.empty();
    }
}
