package org.cub3d.format.edit;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.cub3d.format.Square;
import org.cub3d.format.syntax.RowLayout;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;

/**
 * Changes a map's rows. It carries over which lines are the rows, and does not ask the parser again. A row that is half
 * painted may be blank, or look like a header line, and the others must not move under the brush.
 */
public final class RowEditor {
    private static final int NEW_ROW = -1;

    private final Rows rows;
    private final Lines lines;
    private final Edits edits;

    /** The first row that is not blank, or -1. */
    private final int firstFilledRow;

    public RowEditor(Rows rows) {
        this.rows = rows;
        this.lines = rows.lines;
        this.edits = new Edits(lines, Integer.MAX_VALUE);
        this.firstFilledRow = IntStream.range(0, rows.height())
                .filter(y -> rows.length(y) > 0)
                .findFirst()
                .orElse(-1);
    }

    /**
     * A blank row has no punctuation of its own, so it takes that of the row above, or else of the first that has any.
     */
    private RowCells cellsOf(int y) {
        int model = rows.length(y) > 0 ? y : y > 0 && rows.length(y - 1) > 0 ? y - 1 : firstFilledRow;
        return new RowCells(rows, y, rows.layout.style == RowStyle.PLAIN ? -1 : model);
    }

    public static char symbol(Rows rows, int x, int y) {
        if (x < 0 || y < 0 || y >= rows.height() || x >= rows.length(y) || rows.sharesOffsetWithNext(x, y)) {
            return RowCells.VOID;
        }
        char symbol = rows.lines.text().charAt(rows.offset(x, y));
        return symbol == '\t' ? RowCells.VOID : Character.isSurrogate(symbol) ? '\uFFFD' : symbol;
    }

    /** Each symbol must differ from the one that it replaces. */
    public Rows setCells(Map<Square, Character> symbols) {
        int height = symbols.keySet().stream().mapToInt(Square::y).max().orElse(-1) + 1;
        if (height > rows.height()) {
            return new RowEditor(insertRows(rows.height(), Collections.nCopies(height - rows.height(), "")))
                    .setCells(symbols);
        }
        Map<Integer, List<Map.Entry<Square, Character>>> byRow = symbols.entrySet().stream()
                .collect(Collectors.groupingBy(cell -> cell.getKey().y()));
        byRow.forEach((y, cells) -> {
            if (cells.stream().allMatch(cell -> isOneForOne(cell.getKey(), cell.getValue()))) {
                cells.forEach(cell -> edits.replace(
                        rows.span(cell.getKey().x(), y, 1), cell.getValue().toString()));
            } else {
                RowCells row = cellsOf(y);
                cells.forEach(cell -> row.set(cell.getKey().x(), cell.getValue()));
                row.write(true, edits);
            }
        });
        return finishWithSameRows();
    }

    private boolean isOneForOne(Square cell, char symbol) {
        return symbol != RowCells.VOID && symbol(rows, cell.x(), cell.y()) != RowCells.VOID;
    }

    public Rows insertColumn(int x, String cells) {
        for (int y = 0; y < rows.height(); y++) {
            char symbol = y < cells.length() ? cells.charAt(y) : RowCells.VOID;
            if (x < rows.length(y) || symbol != RowCells.VOID) {
                RowCells row = cellsOf(y);
                row.insert(x, symbol);
                row.write(x > rows.length(y), edits);
            }
        }
        return finishWithSameRows();
    }

    public Rows deleteColumn(int x) {
        for (int y = 0; y < rows.height(); y++) {
            if (x < rows.length(y)) {
                RowCells row = cellsOf(y);
                row.delete(x);
                row.write(false, edits);
            }
        }
        return finishWithSameRows();
    }

    /** The rows go directly below row {@code y - 1}, so that a comment stays with the row under it. */
    public Rows insertRows(int y, List<String> added) {
        int above = rows.height() == 0 ? lines.count() : y == 0 ? rows.line(0) : rows.line(y - 1) + 1;
        RowCells model = rows.height() == 0 ? null : cellsOf(Math.max(0, y - 1));
        boolean needsGap = rows.height() == 0 && above > 0 && !lines.isBlank(above - 1);
        List<String> texts = new ArrayList<>(needsGap ? List.of("") : List.of());
        int[] newLines = new int[added.size()];
        for (int i = 0; i < added.size(); i++) {
            addGapIf(y > 0, texts);
            newLines[i] = above + texts.size();
            texts.add(model == null ? RowCells.withoutVoidAtEnd(added.get(i)) : model.textOf(added.get(i)));
            addGapIf(y == 0, texts);
        }
        insertLines(above, texts);
        int count = added.size();
        return finish(
                rows.height() + count,
                row -> row < y ? row : row < y + count ? NEW_ROW : row - count,
                row -> row < y
                        ? rows.line(row)
                        : row < y + count ? newLines[row - y] : rows.line(row - count) + texts.size());
    }

    private void addGapIf(boolean isItsSide, List<String> texts) {
        if (isItsSide && rows.layout.doubleSpaced) {
            texts.add("");
        }
    }

    /** The lines end as the one before them does. An empty one gets a space where it would otherwise be no line. */
    private void insertLines(int above, List<String> texts) {
        int at = lines.start(above);
        String previous = above == 0 ? "" : lines.text().substring(lines.terminatorStart(above - 1), at);
        String newline = previous.isEmpty() ? lines.newline() : previous;
        String joined = String.join(newline, texts);
        boolean isUnterminated = above > 0 && previous.isEmpty();
        edits.replace(
                at,
                at,
                isUnterminated
                        ? newline + joined + (texts.get(texts.size() - 1).isEmpty() ? " " : "")
                        : joined + newline);
    }

    /** A comment after the row stays, on a line of its own. */
    public Rows deleteRow(int y) {
        int line = rows.line(y);
        int deleted = rows.commentStart(y) < 0 ? 1 : 0;
        if (deleted == 0) {
            edits.replace(rows.start(y), rows.commentStart(y), "");
        } else if (rows.layout.doubleSpaced && rows.height() > 1 && lines.isBlank(y == 0 ? line + 1 : line - 1)) {
            deleted = 2;
            HeaderEditor.deleteLines(lines, y == 0 ? line : line - 1, deleted, edits);
        } else {
            HeaderEditor.deleteLines(lines, line, deleted, edits);
        }
        int shift = deleted;
        return finish(
                rows.height() - 1,
                row -> row < y ? row : row + 1,
                row -> row < y ? rows.line(row) : rows.line(row + 1) - shift);
    }

    private Rows finishWithSameRows() {
        return finish(rows.height(), row -> row, rows::line);
    }

    /** The two functions take a row's new y, and return its old y and its new line. */
    private Rows finish(int height, IntUnaryOperator oldRow, IntUnaryOperator newLine) {
        Lines changed = lines.with(edits.changes());
        // Deleting the last line can take with it a blank row that was above.
        int[] lineOfRow = IntStream.range(0, height)
                .map(newLine)
                .filter(line -> line < changed.count())
                .toArray();
        RowLayout layout = new RowLayout();
        layout.style = rows.layout.style;
        layout.doubleSpaced = rows.layout.doubleSpaced;
        for (int y = 0; y < lineOfRow.length; y++) {
            int old = oldRow.applyAsInt(y);
            if (old != NEW_ROW && rows.commentStart(old) >= 0) {
                int length = lines.terminatorStart(rows.line(old)) - rows.commentStart(old);
                layout.addComment(
                        lineOfRow[y],
                        Math.max(changed.start(lineOfRow[y]), changed.terminatorStart(lineOfRow[y]) - length));
            }
        }
        return new Rows(changed, lineOfRow, layout);
    }
}
