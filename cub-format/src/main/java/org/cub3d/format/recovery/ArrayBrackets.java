package org.cub3d.format.recovery;

import java.util.regex.Pattern;
import org.cub3d.format.syntax.LineKinds;

/** Sets aside the lines that open and close the array, when a map was copied from a program's source code. */
final class ArrayBrackets implements Pass {
    /** Matches closing brackets, or opening brackets with an optional declaration before them. */
    private static final Pattern BRACKET_LINE = Pattern.compile("[\\]});\\h]++|(?:[^=]*+=)?\\h*+[{\\[]++");

    @Override
    public void run(Draft draft) {
        LineKinds kinds = draft.kinds;
        int firstRow = kinds.rows.nextSetBit(0);
        if (firstRow < 0
                || draft.alphabet.isCell(',')
                || draft.alphabet.isCell('"')
                || !LineShapes.isPunctuatedRow(draft.contentBeforeComment(firstRow))) {
            return;
        }
        // The closing line may have been classified as the last row.
        int lastRow = kinds.rows.length() - 1;
        for (int line : new int[] {draft.lineAbove(firstRow), lastRow, draft.lineBelow(lastRow)}) {
            if (isBracketLine(draft, line)) {
                kinds.brackets.set(line);
                kinds.rows.clear(line);
                kinds.unknown.clear(line);
            }
        }
    }

    private static boolean isBracketLine(Draft draft, int line) {
        return line >= 0
                && line < draft.lines.count()
                && !draft.kinds.isSkipped(line)
                && !draft.kinds.identifiers.get(line)
                && BRACKET_LINE.matcher(draft.lines.content(line)).matches();
    }
}
