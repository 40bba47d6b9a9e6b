package org.cub3d.format.recovery;

import java.util.BitSet;
import org.cub3d.format.CellKind;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.Identifier;
import org.cub3d.format.text.Lines;

/**
 * The characters that can be cells in this file. Telling rows from header lines depends on the legend, which is itself
 * in the header. To break that circle, every line that merely starts like a CELL line adds its character.
 */
final class Alphabet {
    private static final String KEYWORD = Identifier.CELL.name();

    private final boolean[] isCell = new boolean[128];
    private final BitSet defined = new BitSet();
    private final BitSet definedAsInterior = new BitSet();

    Alphabet(Lines lines) {
        for (int c = 0; c < isCell.length; c++) {
            isCell[c] = isBuiltInCell(c);
        }
        for (int line = 0; line < lines.count(); line++) {
            addCharacterDefinedOn(lines, line);
        }
    }

    private void addCharacterDefinedOn(Lines lines, int line) {
        int start = lines.contentStart(line);
        int end = lines.contentEnd(line);
        int afterKeyword = start + KEYWORD.length();
        if (lines.text().regionMatches(true, start, KEYWORD, 0, KEYWORD.length())
                && lines.skipWord(start, end) == afterKeyword) {
            int symbol = lines.skipBlanks(afterKeyword, end);
            if (lines.skipWord(symbol, end) == symbol + 1
                    && Legend.canDefine(lines.text().charAt(symbol))) {
                int typeStart = lines.skipBlanks(symbol + 1, end);
                define(lines.text().charAt(symbol), lines.text().substring(typeStart, lines.skipWord(typeStart, end)));
            }
        }
    }

    private void define(char symbol, String type) {
        if (defined.get(symbol)) {
            return; // The header also keeps the first definition.
        }
        isCell[symbol] = true;
        defined.set(symbol);
        for (CellKind.Type known : CellKind.Type.values()) {
            if (known != CellKind.Type.WALL && known.code().equalsIgnoreCase(type)) {
                definedAsInterior.set(symbol);
            }
        }
    }

    /** Returns whether a character can be in a row without a CELL line. A tab counts, since it stands for spaces. */
    static boolean isBuiltInCell(int c) {
        return c == '\t' || Legend.EMPTY.cell(c) != null;
    }

    boolean hasLegend() {
        return !defined.isEmpty();
    }

    /** Returns whether a character has a CELL line. */
    boolean isDefined(int c) {
        return defined.get(c);
    }

    /** Returns whether a character has a CELL line that makes it something other than a wall, such as a sprite. */
    boolean isDefinedAsInterior(int c) {
        return definedAsInterior.get(c);
    }

    boolean isCell(int c) {
        return c < isCell.length && isCell[c];
    }

    boolean hasOnlyCells(String text) {
        return text.chars().allMatch(this::isCell);
    }

    boolean isDefinedAsWall(int c) {
        return isDefined(c) && !isDefinedAsInterior(c);
    }

    /** Returns whether at least half of the visible characters are cells. */
    boolean hasMostlyCells(String text) {
        return text.chars()
                        .filter(c -> c != ' ' && c != '\t')
                        .map(c -> isCell(c) ? 1 : -1)
                        .sum()
                >= 0;
    }
}
