package org.cub3d.format.recovery;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.Header;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;
import org.cub3d.format.value.Values;

/**
 * Repairs an identifier that is in the wrong case ({@code no}), has punctuation around it ({@code - NO:}), is joined to
 * its value ({@code F1,2,3}), or has the name that other parsers use ({@code FLOOR}).
 */
final class MistypedIdentifiers implements Pass {
    /** A bullet, a list number or invisible characters. A comment marker such as # is deliberately not included. */
    private static final String LIST_MARKER = "(?:[-*+>\u2022\u2013\u00B7\\h\\p{Cf}]{1,8}+|\\d\\.\\h++)?";

    /** No alias has more than 12 letters, so the pattern stops there instead of scanning a very long line. */
    private static final Pattern FIRST_WORD =
            Pattern.compile(LIST_MARKER + "(?<word>(?<letters>[A-Za-z]{1,12}+)\\w{0,12}+)");

    private static final Map<Identifier, List<String>> ALIASES = Map.of(
            Identifier.R, List.of("RES", "RESOLUTION"),
            Identifier.NO, List.of("NORTH", "N"),
            Identifier.SO, List.of("SOUTH"),
            Identifier.WE, List.of("WEST", "W"),
            Identifier.EA, List.of("EAST", "E"),
            Identifier.DO, List.of("DR", "DT", "DOORS"),
            Identifier.S, List.of("SP", "SPR", "SPRITE", "S1"),
            Identifier.F, List.of("FT", "FL", "FLOOR", "GROUND"),
            Identifier.C, List.of("CT", "CE", "CL", "CEIL", "CEILING"));

    private static final Map<String, Identifier> BY_ALIAS = new HashMap<>();

    static {
        ALIASES.forEach((identifier, aliases) -> aliases.forEach(alias -> BY_ALIAS.put(alias, identifier)));
    }

    @Override
    public void run(Draft draft) {
        Header header = draft.header;
        for (int line = header.ignoredLines.nextSetBit(0); line >= 0; line = header.ignoredLines.nextSetBit(line + 1)) {
            Optional<Entry> entry = read(Span.ofLine(draft.lines, line), draft.callsCeilingSky);
            if (entry.isPresent() && add(entry.get(), draft)) {
                header.ignoredLines.clear(line);
            }
        }
        // No later pass adds a CELL line, so the legend is complete.
        header.checkReferences();
    }

    private static Optional<Entry> read(Span line, boolean callsCeilingSky) {
        Matcher found = FIRST_WORD.matcher(line.text());
        if (!found.lookingAt()) {
            return Optional.empty();
        }
        String word = found.group("word").toUpperCase(Locale.ROOT);
        int start = found.start("word");
        int end = found.end("word");
        if (word.equals(Identifier.SKY.name()) && callsCeilingSky) {
            return ValueGuess.entry(line, start, end, Identifier.C, Entry.Form.GUESSED);
        }
        return ValueGuess.entry(line, start, end, Identifier.fromWord(word), Entry.Form.MISTYPED)
                .or(() -> ValueGuess.entry(line, start, end, BY_ALIAS.get(word), Entry.Form.GUESSED))
                .or(() -> readJoinedToValue(line, found));
    }

    /** Reads {@code F1,2,3} or {@code NOwall.xpm}. The identifier must be in upper case. */
    private static Optional<Entry> readJoinedToValue(Span line, Matcher found) {
        int start = found.start("word");
        int endOfLetters = found.end("letters");
        Identifier color = Identifier.fromWord(found.group("letters"));
        if (color != null
                && color.takesColor()
                && Values.startsLikeColor(line.text().substring(endOfLetters))) {
            return ValueGuess.entry(line, start, endOfLetters, color, Entry.Form.MISTYPED);
        }
        String word = found.group("word");
        if (word.length() > 2 && Values.isOneWord(line.text().substring(start))) {
            Identifier twoLetters = Identifier.fromWord(word.substring(0, 2));
            return ValueGuess.entry(line, start, start + 2, twoLetters, Entry.Form.MISTYPED);
        }
        return Optional.empty();
    }

    private static boolean add(Entry entry, Draft draft) {
        Header header = draft.header;
        if (entry.identifier() == Identifier.CELL) {
            return header.add(CellLineGuess.read(entry));
        }
        // Other parsers take both a colour (F) and a texture (FT), and draw the texture.
        Entry existing = header.get(entry.identifier());
        if (existing != null
                && isColorOnItsOwnLine(existing, draft.lines)
                && entry.form() == Entry.Form.GUESSED
                && entry.hasPath()) {
            header.replacedColors.put(entry.identifier(), existing);
            header.put(entry);
            return true;
        }
        return header.add(entry);
    }

    private static boolean isColorOnItsOwnLine(Entry entry, Lines lines) {
        return entry.form() == Entry.Form.EXACT
                && entry.hasColor()
                && entry.value().to() == lines.contentEnd(entry.line());
    }
}
