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
        String text = lines.text();
        int end = lines.end(line);
        int start = lines.skipBlanks(lines.start(line), end);
        if (text.charAt(start) >= '0' && text.charAt(start) <= '9') {
            return rows;
        }
        boolean belowRow = line > 0 && rows.get(line - 1);
        String content = text.substring(start, end);
        int wordLength = lines.skipWord(start, end) - start;
        Identifier identifier = Identifier.spelled(content.substring(0, wordLength));
        int cells = count(content, CELL_SYMBOLS);
        int visible = content.length() - count(content, " \t");
        // S, D and WE are spelled with cells, so "S 1 1" is a row, and so is a lone "S" in the map.
        boolean onlyCells = cells == visible && (belowRow || wordLength < content.length());
        if (identifier != null && !onlyCells) {
            return identifiers;
        }
        boolean hasValue = count(content, VALUE_PUNCTUATION) > 0;
        boolean mostlyCells = 2 * cells >= visible;
        if (belowRow) {
            return mostlyCells || !hasValue ? rows : unknown;
        }
        return mostlyCells && !hasValue && !content.startsWith("# ") ? rows : unknown;
    }

    private static int count(String text, String wanted) {
        int count = 0;
        for (int i = 0; i < text.length(); i++) {
            count += wanted.indexOf(text.charAt(i)) >= 0 ? 1 : 0;
        }
        return count;
    }
}
