package org.cub3d.format.syntax;

import java.util.Arrays;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Turns changes to cells into changes to the text. Cells must be given in reading order, and then {@link #finish}
 * called.
 */
public final class RowEdits {
    private final Rows rows;
    private final Edits edits;

    /** The cells of row {@link #y} from {@link #from} on that are waiting to be written. */
    private final StringBuilder run = new StringBuilder();

    private int y = -1;
    private int from;

    /** All the cells of a row that is being written whole, without its tabs. */
    private int @Nullable [] untabbed;

    public RowEdits(Rows rows, Edits edits) {
        this.rows = rows;
        this.edits = edits;
    }

    /** The cell may lie past the end of its row. */
    public void put(int x, int row, char symbol) {
        int end = from + run.length();
        if (row != y || (untabbed == null && x > end && (end < rows.length(y) || !rows.isRegular(y)))) {
            startRun(x, row);
        }
        int[] whole = untabbed;
        if (whole != null) {
            whole = x < whole.length ? whole : Arrays.copyOf(whole, Math.max(x + 1, 2 * whole.length));
            whole[x] = symbol;
            untabbed = whole;
        } else {
            run.append(" ".repeat(x - from - run.length())).append(symbol);
        }
    }

    /** Rewrites a row with spaces for its tabs. Call it before putting any of that row's cells. */
    public void untab(int row) {
        startRun(0, row);
        untabbed = rows.plainText(y).codePoints().toArray();
    }

    private void startRun(int x, int row) {
        finish();
        y = row;
        from = Math.min(x, rows.length(y));
    }

    public void finish() {
        int[] whole = untabbed;
        if (whole != null) {
            edits.replace(
                    rows.start(y),
                    rows.end(y),
                    new String(whole, 0, whole.length).replace('\0', ' ').stripTrailing());
        } else if (!run.isEmpty()) {
            writeRun();
        }
        untabbed = null;
        run.setLength(0);
        y = -1;
    }

    private void writeRun() {
        Span cells = rows.span(from, y, run.length());
        if (rows.style != Rows.Style.PLAIN || cells.text().contains("\t")) {
            edits.abandon(); // Another fix makes the rows plain first.
            return;
        }
        int to = cells.to();
        // A row that grows takes the place of its trailing spaces, but keeps one before a comment.
        int spare = rows.comments.containsKey(y) ? rows.comments.get(y) - 1 : rows.lines.lineEnding(rows.line(y));
        for (int grown = from + run.length() - rows.length(y);
                grown > 0 && to < spare && rows.lines.text().charAt(to) == ' ';
                grown--) {
            to++;
        }
        edits.replace(cells.from(), to, run.toString());
    }
}
