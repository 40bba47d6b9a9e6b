package org.cub3d.format.recovery;

import java.util.BitSet;
import java.util.regex.Pattern;
import org.cub3d.format.syntax.Entry;
import org.cub3d.format.syntax.LineKinds;
import org.cub3d.format.syntax.Values;
import org.cub3d.format.text.Lines;

/**
 * Makes the first decision on whether each line is a comment, a header entry, a map row or unknown. It looks at the
 * line and its two neighbours, so it copes with entries below the map and with rows that have unknown characters.
 */
final class LineClassifier implements Pass {
    /** These appear in paths and colours, and seldom in rows. */
    private static final String VALUE_PUNCTUATION = "./\\,";

    /**
     * Matches a word and then a value, as in {@code KEY 3}. It does not match a word such as {@code XXXX}, which is
     * more likely a row of walls.
     */
    private static final Pattern KEYWORD_AND_VALUE = Pattern.compile("([A-Za-z])(?!\\1)[A-Za-z_]\\w*+\\h++\\S");

    /** Matches two words of three letters or more, as in a title. */
    private static final Pattern TWO_WORDS = Pattern.compile("(\\p{L})(?!\\1)\\p{L}{2} (\\p{L})(?!\\2)\\p{L}{2}");

    @Override
    public void run(Draft draft) {
        Lines lines = draft.lines;
        LineKinds kinds = draft.kinds;
        AmbiguousLineGuess ambiguousLines = new AmbiguousLineGuess(draft);
        // The map starts at a row. It goes on, even through misplaced entries, until a blank or unknown line.
        boolean inMap = false;
        for (int line = 0; line < lines.count(); line++) {
            if (kinds.discarded.get(line)) {
                continue;
            }
            if (lines.isBlank(line)) {
                inMap = false;
            } else if (LineKinds.isComment(lines, line)) {
                kinds.comments.set(line);
            } else {
                classify(draft, line, inMap, ambiguousLines).set(line);
                inMap = inMap
                        ? !kinds.unknown.get(line)
                        : kinds.rows.get(line) && !LineShapes.isLoneLetter(lines, line);
            }
        }
    }

    /** Returns the set that the line belongs in. */
    private static BitSet classify(Draft draft, int line, boolean inMap, AmbiguousLineGuess ambiguousLines) {
        LineKinds kinds = draft.kinds;
        if (isMarkdownFence(draft, line)) {
            return kinds.unknown;
        }
        if (inMap && draft.startsWithDigit(line)) {
            return kinds.rows;
        }
        Entry entry = Entry.parse(draft.lines, line);
        String content = draft.contentBeforeComment(line);
        if (entry != null && !ambiguousLines.isRow(entry, content, inMap)) {
            ambiguousLines.recordEntry(entry);
            return kinds.identifiers;
        }
        return draft.alphabet.hasOnlyCells(content) || looksLikeRow(draft, line, content, inMap)
                ? kinds.rows
                : kinds.unknown;
    }

    /** A map that is copied from a README or a chat often brings its code fence along. */
    private static boolean isMarkdownFence(Draft draft, int line) {
        return !draft.alphabet.isCell('`') && draft.lines.text().startsWith("```", draft.lines.contentStart(line));
    }

    /** Judges a line that has at least one character that is not a cell. Less evidence is needed inside the map. */
    private static boolean looksLikeRow(Draft draft, int line, String content, boolean inMap) {
        int below = draft.lineBelow(line);
        if (LineShapes.isPunctuatedRow(content)) {
            // On its own, 1,0,0 is more likely a colour that has lost its identifier.
            return inMap
                    || (below < draft.lines.count() && LineShapes.isPunctuatedRow(draft.contentBeforeComment(below)));
        }
        boolean mostlyCells = isMostlyCells(draft.alphabet, content);
        boolean aboveRow = draft.startsWithDigit(below);
        if (inMap) {
            return mostlyCells || (!hasValuePunctuation(content) && (aboveRow || !LineShapes.isProse(content)));
        }
        if (draft.startsWithDigit(line)) {
            boolean isText = LineShapes.isProse(content) || Values.looksLikePath(content);
            return content.indexOf(',') < 0 && (mostlyCells || !isText);
        }
        boolean isWallOfLetters = Character.isLetter(content.charAt(0)) && LineShapes.isOneCharacterRepeated(content);
        return (mostlyCells && !looksLikeHeaderLine(content)) || (aboveRow && isWallOfLetters);
    }

    /** Returns whether at least half of the visible characters are cells: a simple majority. */
    private static boolean isMostlyCells(Alphabet alphabet, String content) {
        int visible = 0;
        int cells = 0;
        for (int i = 0; i < content.length(); i++) {
            char c = content.charAt(i);
            if (c != ' ' && c != '\t') {
                visible++;
                cells += alphabet.isCell(c) ? 1 : 0;
            }
        }
        return 2 * cells >= visible;
    }

    private static boolean looksLikeHeaderLine(String content) {
        return hasValuePunctuation(content)
                || content.startsWith("# ")
                || KEYWORD_AND_VALUE.matcher(content).lookingAt()
                || TWO_WORDS.matcher(content).find();
    }

    private static boolean hasValuePunctuation(String content) {
        return content.chars().anyMatch(c -> VALUE_PUNCTUATION.indexOf(c) >= 0);
    }
}
