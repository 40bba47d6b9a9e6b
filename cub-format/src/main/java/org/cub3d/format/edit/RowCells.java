package org.cub3d.format.edit;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.cub3d.format.syntax.RowStyle;
import org.cub3d.format.syntax.Rows;
import org.cub3d.format.text.Edits;
import org.cub3d.format.text.Lines;

/** One row, taken apart so that its cells can change, and then written again in the same style. */
final class RowCells {
    static final char VOID = ' ';

    private final Rows rows;
    private final int y;
    private final int oldLength;
    private int[] cells;
    private int length;

    RowCells(Rows rows, int y) {
        this.rows = rows;
        this.y = y;
        this.oldLength = rows.length(y);
        this.cells = new int[oldLength + 1];
        // An invisible character has the x of the cell after it, which then takes its place.
        this.length = rows.forEachCell(y, (x, offset, codePoint) -> cells[x] = codePoint);
    }

    /** Returns the text of a new row that is written as this one is. */
    String textOf(String otherCells) {
        return before() + join(otherCells.stripTrailing().codePoints()) + after();
    }

    void set(int x, char symbol) {
        if (x < length || symbol != VOID) {
            padTo(x + 1);
            cells[x] = symbol;
        }
    }

    void insert(int x, char symbol) {
        if (x < length) {
            padTo(length + 1);
            System.arraycopy(cells, x, cells, x + 1, length - x - 1);
        }
        set(x, symbol);
    }

    void delete(int x) {
        if (x < length) {
            System.arraycopy(cells, x + 1, cells, x, --length - x);
        }
    }

    private void padTo(int newLength) {
        if (newLength > cells.length) {
            cells = Arrays.copyOf(cells, Math.max(newLength, 2 * cells.length));
        }
        for (; length < newLength; length++) {
            cells[length] = VOID;
        }
    }

    /** {@code keepsColumns} is true to give or take spaces after the cells, so that a comment stays where it is. */
    void write(boolean keepsColumns, Edits edits) {
        while (length > 0 && cells[length - 1] == VOID) {
            length--;
        }
        Lines lines = rows.lines;
        int end = rows.end(y);
        int spaces = 0;
        while (lines.text().startsWith(" ", end + spaces)) {
            spaces++;
        }
        boolean hasComment = rows.commentStart(y) >= 0;
        int newSpaces = keepsColumns && spaces > 0 && rows.layout.style == RowStyle.PLAIN
                ? Math.max(hasComment ? 1 : 0, spaces + oldLength - length)
                : spaces;
        String text = before() + join(Arrays.stream(cells, 0, length)) + after() + " ".repeat(newSpaces);
        edits.replace(rows.start(y), end + spaces, text.isEmpty() && wouldVanish() ? " " : text);
    }

    /** An empty line is no line at the end of the text, or between a CR and an LF. */
    private boolean wouldVanish() {
        String text = rows.lines.text();
        int terminator = rows.lines.terminatorStart(rows.line(y));
        return terminator == text.length()
                || (text.startsWith("\r", rows.start(y) - 1) && text.startsWith("\n", terminator));
    }

    private String join(IntStream codePoints) {
        String separator = separator();
        StringBuilder text = new StringBuilder();
        codePoints.forEach(cell -> text.append(text.isEmpty() ? "" : separator).appendCodePoint(cell));
        return text.toString();
    }

    private String separator() {
        return switch (rows.layout.style) {
            case PLAIN, QUOTED -> "";
            case SPACED -> " ";
            case COMMAS ->
                IntStream.range(1, oldLength)
                        .filter(x -> rows.offset(x - 1, y) < rows.offset(x, y))
                        .mapToObj(x -> text(rows.lines.after(rows.offset(x - 1, y)), rows.offset(x, y)))
                        .filter(between -> between.matches("[^,]*,[^,]*"))
                        .findFirst()
                        .orElse(",");
        };
    }

    /** Returns what opens the row, such as a bracket or a quote. */
    private String before() {
        boolean hasNone = rows.layout.style == RowStyle.PLAIN || oldLength == 0;
        return hasNone ? "" : text(rows.start(y), rows.offset(0, y)).replace(",", "");
    }

    private String after() {
        boolean hasNone = rows.layout.style == RowStyle.PLAIN || oldLength == 0;
        return hasNone ? "" : text(rows.lines.after(rows.offset(oldLength - 1, y)), rows.end(y));
    }

    private String text(int from, int to) {
        return rows.lines.text().substring(from, Math.max(from, to));
    }
}
