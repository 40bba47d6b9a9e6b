package org.cub3d.format.edit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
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

    /** The row whose punctuation this one takes, or -1 for none. */
    private final int model;

    private final int oldLength;
    private final int[] oldCells;
    private int[] cells;
    private int length;

    RowCells(Rows rows, int y, int model) {
        this.model = model;
        this.rows = rows;
        this.y = y;
        this.oldLength = rows.length(y);
        this.cells = new int[oldLength + 1];
        // An invisible character has the x of the cell after it, which then takes its place.
        this.length = rows.forEachCell(y, (x, offset, codePoint) -> cells[x] = codePoint);
        this.oldCells = cells.clone();
    }

    /** Returns the text of a new row that is written as this one is. */
    String textOf(String otherCells) {
        return before() + join(withoutVoidAtEnd(otherCells).codePoints()) + after();
    }

    static String withoutVoidAtEnd(String cells) {
        int end = cells.length();
        while (end > 0 && cells.charAt(end - 1) == VOID) {
            end--;
        }
        return cells.substring(0, end);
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
        String text = newText() + " ".repeat(newSpaces);
        edits.replace(rows.start(y), end + spaces, text.isEmpty() && wouldVanish() ? " " : text);
    }

    /** The cells before the first change and after the last one keep their own text, with its tabs and spacing. */
    private String newText() {
        int head = unchangedAtStart();
        int tail = unchangedAtEnd(head);
        List<String> parts = new ArrayList<>();
        if (head > 0) {
            parts.add(text(rows.start(y), rows.lines.after(rows.offset(head - 1, y))));
        }
        if (head < length - tail) {
            parts.add(join(Arrays.stream(cells, head, length - tail)));
        }
        if (tail > 0) {
            parts.add(text(rows.offset(oldLength - tail, y), rows.end(y)));
        }
        return (head > 0 ? "" : before()) + String.join(separator(), parts) + (tail > 0 ? "" : after());
    }

    private int unchangedAtStart() {
        int count = Arrays.mismatch(cells, 0, length, oldCells, 0, oldLength);
        count = count < 0 ? length : count;
        // Cells that share a character, as those of a tab do, are kept together or not at all.
        while (count > 0 && rows.sharesOffsetWithNext(count - 1, y)) {
            count--;
        }
        return count;
    }

    private int unchangedAtEnd(int head) {
        // A tab that moves has another width.
        boolean movesTab =
                length != oldLength && text(rows.start(y), rows.end(y)).contains("\t");
        int most = movesTab ? 0 : Math.min(length, oldLength) - head;
        int count = 0;
        while (count < most && cells[length - 1 - count] == oldCells[oldLength - 1 - count]) {
            count++;
        }
        while (count > 0 && cells[length - count] == VOID) {
            count--;
        }
        return count;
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
                IntStream.range(1, model < 0 ? 0 : rows.length(model))
                        .filter(x -> !rows.sharesOffsetWithNext(x - 1, model))
                        .mapToObj(x -> text(rows.lines.after(rows.offset(x - 1, model)), rows.offset(x, model)))
                        .filter(between -> between.matches("[^,]*,[^,]*"))
                        .findFirst()
                        .orElse(",");
        };
    }

    /** Returns what opens the row, such as a bracket or a quote. */
    private String before() {
        return model < 0 ? "" : text(rows.start(model), rows.offset(0, model)).replace(",", "");
    }

    private String after() {
        return model < 0 ? "" : text(rows.lines.after(rows.offset(rows.length(model) - 1, model)), rows.end(model));
    }

    private String text(int from, int to) {
        return rows.lines.text().substring(from, Math.max(from, to));
    }
}
