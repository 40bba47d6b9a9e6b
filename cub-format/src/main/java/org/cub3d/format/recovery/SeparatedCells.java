package org.cub3d.format.recovery;

import java.util.BitSet;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.text.Lines;

/** Repairs rows that have quotes around their cells, or commas or spaces between them, by choosing a row style. */
final class SeparatedCells implements Pass {
    @Override
    public void run(Draft draft) {
        int firstLine = draft.kinds.rows.nextSetBit(0);
        if (firstLine < 0) {
            return;
        }
        Lines lines = draft.lines;
        String firstRow = lines.text()
                .substring(lines.start(firstLine), draft.layout.endOfCells(lines, firstLine))
                .strip();
        boolean legendHasPunctuation = ",\"'".chars().anyMatch(draft.alphabet::isCell);
        if (!legendHasPunctuation && LineShapes.isPunctuatedRow(firstRow)) {
            draft.layout.style = LineShapes.isQuotedRow(firstRow) ? RowStyle.QUOTED : RowStyle.COMMAS;
        } else if (isSpaced(draft)) {
            draft.layout.style = RowStyle.SPACED;
        }
    }

    /** Returns whether all the cells are in even columns, or all in odd ones. No closed map is written like that. */
    private static boolean isSpaced(Draft draft) {
        Lines lines = draft.lines;
        BitSet rows = draft.kinds.rows;
        int parity = -1;
        int cells = 0;
        for (int line = rows.nextSetBit(0); line >= 0; line = rows.nextSetBit(line + 1)) {
            if (lines.firstTab(line) >= 0) {
                return false;
            }
            int start = lines.start(line);
            int end = draft.layout.endOfCells(lines, line);
            for (int at = lines.skipBlanks(start, end); at < end; at = lines.skipBlanks(at + 1, end)) {
                if (parity >= 0 && parity != (at - start) % 2) {
                    return false;
                }
                parity = (at - start) % 2;
                cells++;
            }
        }
        // A single column of cells has no spaces between them.
        return cells > rows.cardinality();
    }
}
