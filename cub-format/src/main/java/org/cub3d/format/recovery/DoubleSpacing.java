package org.cub3d.format.recovery;

import java.util.BitSet;

/** Repairs a map that has a blank line after every row, as happens when line endings are converted twice. */
final class DoubleSpacing implements Pass {
    /** Two rows have only one blank line between them, which is not yet a pattern. */
    private static final int MIN_ROWS = 3;

    @Override
    public void run(Draft draft) {
        BitSet rows = draft.kinds.rows;
        draft.layout.doubleSpaced = rows.cardinality() >= MIN_ROWS
                && rows.stream()
                        .skip(1)
                        .map(draft::lineAbove)
                        .allMatch(above -> draft.lines.isBlank(above) && draft.isRow(draft.lineAbove(above)));
    }
}
