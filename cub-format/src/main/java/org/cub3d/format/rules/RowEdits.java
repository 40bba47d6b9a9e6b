package org.cub3d.format.rules;

import java.util.Arrays;
import org.cub3d.format.syntax.ParsedMap;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Span;
import org.jspecify.annotations.Nullable;

/**
 * Turns changes to cells into edits of the text. Give it the cells in reading order, and then call {@link #finish}.
 * Neighbouring cells are combined into one edit.
 */
final class RowEdits {
    private final Rows rows;
    private final Edits edits;

    /** The row that is being edited, or -1. */
    private int y = -1;

    /** The new cells that are waiting to be written, starting at column {@link #runStart}. */
    private final StringBuilder run = new StringBuilder();

    private int runStart;

    /** All the cells of the row, if it is being rewritten whole because it has tabs. Otherwise null. */
    private int @Nullable [] wholeRow;

    RowEdits(Rows rows, Edits edits) {
        this.rows = rows;
        this.edits = edits;
    }

    /** Changes a single cell. */
    static void setCell(ParsedMap map, int cell, char symbol, Edits edits) {
        RowEdits rowEdits = new RowEdits(map.rows(), edits);
        rowEdits.put(map.grid.x(cell), map.grid.y(cell), symbol);
        rowEdits.finish();
    }

    /** Rewrites every row in the plain style. */
    static void makePlain(Rows rows, Edits edits) {
        for (int y = 0; y < rows.height(); y++) {
            if (!rows.isBlank(y)) {
                edits.replace(rows.start(y), rows.end(y), rows.plainText(y));
            }
        }
    }

    /** Changes a cell, which may lie beyond the end of its row. */
    void put(int x, int row, char symbol) {
        if (row != y || (wholeRow == null && !canExtendRunTo(x))) {
            startRun(x, row);
        }
        int[] cells = wholeRow;
        if (cells != null) {
            cells = x < cells.length ? cells : Arrays.copyOf(cells, Math.max(x + 1, 2 * cells.length));
            cells[x] = symbol;
            wholeRow = cells;
        } else {
            run.append(" ".repeat(x - runStart - run.length())).append(symbol);
        }
    }

    /** A run can skip columns only beyond the end of the row, where they are padded with spaces. */
    private boolean canExtendRunTo(int x) {
        int runEnd = runStart + run.length();
        return x <= runEnd || (runEnd >= rows.length(y) && rows.isOneCharPerCell(y));
    }

    /** Rewrites a row with spaces in place of its tabs. Call this before putting any of that row's cells. */
    void expandTabs(int row) {
        startRun(0, row);
        wholeRow = rows.plainText(y).codePoints().toArray();
    }

    private void startRun(int x, int row) {
        finish();
        y = row;
        runStart = Math.min(x, rows.length(y));
    }

    /** Writes the cells that are still waiting. */
    void finish() {
        int[] cells = wholeRow;
        if (cells != null) {
            edits.replace(
                    rows.start(y),
                    rows.end(y),
                    new String(cells, 0, cells.length).replace('\0', ' ').stripTrailing());
        } else if (!run.isEmpty()) {
            writeRun();
        }
        wholeRow = null;
        run.setLength(0);
        y = -1;
    }

    private void writeRun() {
        Span old = rows.span(runStart, y, run.length());
        if (rows.layout.style != RowStyle.PLAIN || old.text().contains("\t")) {
            edits.abandon(); // Another rule's fix must make the rows plain first.
            return;
        }
        // A row that grows uses up its trailing spaces, but keeps one before a comment.
        int endOfSpaces =
                rows.commentStart(y) >= 0 ? rows.commentStart(y) - 1 : rows.lines.terminatorStart(rows.line(y));
        int growth = runStart + run.length() - rows.length(y);
        int to = old.to();
        while (to - old.to() < growth && to < endOfSpaces && rows.lines.text().charAt(to) == ' ') {
            to++;
        }
        edits.replace(old.from(), to, run.toString());
    }
}
