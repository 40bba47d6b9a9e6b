package org.cub3d.format;

import java.util.BitSet;
import org.cub3d.format.text.Lines;

/**
 * Which lines are identifiers, which are map rows, and which are neither. It is the same in every dialect. In a valid
 * file there is no doubt; the guesses here only choose the best diagnostic for a line that is wrong either way.
 */
record Layout(BitSet identifiers, BitSet rows, BitSet unknown) {
    private static final String CELL_SYMBOLS = "012DNSEW";
    private static final String VALUE_PUNCTUATION = "./\\,";
    private static final int FEWEST_LETTERS_OF_PROSE = 4;

    static Layout of(Lines lines) {
        Layout layout = new Layout(new BitSet(), new BitSet(), new BitSet());
        for (int line = 0; line < lines.count(); line++) {
            if (!lines.isBlank(line)) {
                layout.kindOf(lines, line).set(line);
            }
        }
        return layout;
    }

    boolean isEmpty() {
        return identifiers.isEmpty() && rows.isEmpty() && unknown.isEmpty();
    }

    private BitSet kindOf(Lines lines, int line) {
        boolean belowRow = line > 0 && rows.get(line - 1);
        boolean startsWithDigit = startsWithDigit(lines, line);
        if (belowRow && startsWithDigit) {
            return rows;
        }
        HeaderLine words = HeaderLine.of(lines, line);
        String content = lines.text().substring(words.wordStart(), words.end());
        int cells = count(content, CELL_SYMBOLS);
        int visible = content.length() - count(content, " \t");
        // S, D and WE are spelled with cells, so "S 1 1" is a row, and so is a lone "S" in the map.
        boolean onlyCells = cells == visible && (belowRow || words.wordEnd() < words.end());
        if (Identifier.spelled(words.word()) != null && !onlyCells) {
            return identifiers;
        }
        boolean mostlyCells = 2 * cells >= visible;
        boolean hasValue = count(content, VALUE_PUNCTUATION) > 0;
        boolean aboveRow = line + 1 < lines.count() && startsWithDigit(lines, line + 1);
        boolean isRow;
        if (belowRow) {
            isRow = mostlyCells || (!hasValue && (aboveRow || !isProse(content)));
        } else if (startsWithDigit) {
            isRow = content.indexOf(',') < 0 && (mostlyCells || !isProse(content));
        } else {
            isRow = (mostlyCells && !hasValue && !content.startsWith("# "))
                    || (aboveRow && isOneLetterRepeated(content));
        }
        return isRow ? rows : unknown;
    }

    private static boolean startsWithDigit(Lines lines, int line) {
        int end = lines.end(line);
        int start = lines.skipBlanks(lines.start(line), end);
        return start < end && lines.text().charAt(start) >= '0' && lines.text().charAt(start) <= '9';
    }

    private static boolean isProse(String content) {
        return content.indexOf(' ') >= 0
                && content.chars().filter(Character::isLowerCase).distinct().count() >= FEWEST_LETTERS_OF_PROSE;
    }

    /** As a top row typed with the letter l is. */
    private static boolean isOneLetterRepeated(String content) {
        return content.length() > 2
                && Character.isLetter(content.charAt(0))
                && count(content, content.substring(0, 1)) == content.length();
    }

    private static int count(String text, String wanted) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += wanted.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }
}
