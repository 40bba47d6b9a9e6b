package org.cub3d.format.recovery;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.format.grid.Grid;
import org.cub3d.format.grid.Legend;
import org.cub3d.format.syntax.Values;

/**
 * Repairs a map whose top rows are made of unknown characters. If the first recognised row has floor, it cannot be the
 * top of a closed map, so an unknown line that covers all of that floor is taken as the row above it.
 */
final class UnrecognizedTopWall implements Pass {
    /** A wall may overhang the row below by a cell at each end. A much longer line is more likely text. */
    private static final int MAX_OVERHANG = 2;

    @Override
    public void run(Draft draft) {
        int top = draft.kinds.rows.nextSetBit(0);
        int above = draft.lineAbove(top);
        while (above >= 0 && draft.kinds.unknown.get(above) && covers(text(draft, above), text(draft, top))) {
            draft.kinds.markAsRow(above);
            top = above;
            above = draft.lineAbove(top);
        }
    }

    /** Keeps the indentation, so that the columns of two lines can be compared. */
    private static String text(Draft draft, int line) {
        return draft.lines.text().substring(draft.lines.start(line), draft.lines.contentEnd(line));
    }

    private static boolean covers(String above, String row) {
        int[] floorColumns = IntStream.range(0, row.length())
                .filter(x -> row.charAt(x) == Grid.FLOOR || Legend.isPlayer(row.charAt(x)))
                .toArray();
        return floorColumns.length > 0
                && Arrays.stream(floorColumns).allMatch(x -> x < above.length() && above.charAt(x) != ' ')
                && above.length() <= row.length() + MAX_OVERHANG
                && !Values.looksLikePath(above)
                && !LineShapes.isProse(above)
                && above.indexOf(',') < 0;
    }
}
