package org.cub3d.format;

import java.util.BitSet;
import org.cub3d.format.text.Lines;

/** The shape of the map's text: which line is row y, and which character of it is cell x. */
final class Rows {
    private static final int TAB_STOP = 4;

    private final Lines lines;
    private final Findings findings;
    private final int[] lineOfRow;
    private final BitSet rowsWithTabs = new BitSet();
    /** Whether each cell takes two columns, as in {@code 1 0 0 1}. */
    private final boolean spaced;

    private int height;
    private int width;

    Rows(Lines lines, Layout layout, Findings findings) {
        this.lines = lines;
        this.findings = findings;
        BitSet rows = layout.rows();
        this.lineOfRow = new int[rows.length() - rows.nextSetBit(0)];
        this.spaced = allAreSpaced(lines, rows);
        int previous = -1;
        for (int line = rows.nextSetBit(0); line >= 0; line = rows.nextSetBit(line + 1)) {
            if (previous >= 0 && line > previous + 1) {
                addGap(previous + 1, line);
            }
            addRow(line);
            previous = line;
        }
        if (spaced) {
            findings.report(
                    Rule.SPACED_ROWS,
                    new Fault(
                            span(0, 0, width),
                            "the rows have a space between cells, as in the 2020 subject",
                            "write 1001 for 1 0 0 1, or use the lenient dialect, which reads both"));
        }
    }

    int width() {
        return width;
    }

    int height() {
        return height;
    }

    boolean isSpaced() {
        return spaced;
    }

    int line(int y) {
        return lineOfRow[y];
    }

    /** Whether a tab that was refused leaves it unclear what lies beside a row's cells. */
    boolean isAmbiguous(int y) {
        return findings.isError(Rule.TAB_IN_MAP)
                && (rowsWithTabs.get(Math.max(0, y - 1)) || rowsWithTabs.get(y) || rowsWithTabs.get(y + 1));
    }

    /** The column, as an editor shows it, after a character that starts at the given one. */
    static int columnAfter(int column, int codePoint) {
        return codePoint == '\t' ? column + TAB_STOP - column % TAB_STOP : column + 1;
    }

    int cellAt(int column) {
        return spaced ? column >> 1 : column;
    }

    /** Points at some cells of a row. The first may lie past the end of the line. */
    Span span(int x, int y, int cells) {
        int line = line(y);
        int column = x;
        if (spaced) {
            column = 2 * x + (lines.skipBlanks(lines.start(line), lines.end(line)) - lines.start(line)) % 2;
        } else if (rowsWithTabs.get(y)) {
            column = characterAt(line, x);
        }
        return new Span(lines, line, column, spaced ? 2 * cells - 1 : cells, true);
    }

    private int characterAt(int line, int wantedColumn) {
        int column = 0;
        int characters = 0;
        int end = lines.end(line);
        for (int at = lines.start(line); at < end; at = lines.after(at)) {
            column = columnAfter(column, lines.text().charAt(at));
            if (column > wantedColumn) {
                return characters;
            }
            characters++;
        }
        return characters + wantedColumn - column;
    }

    private void addRow(int line) {
        int end = lines.end(line);
        int columns = lines.text().codePointCount(lines.start(line), end);
        int tab = lines.firstTab(line);
        if (tab >= 0) {
            reportTab(tab, tab >= end);
        }
        if (tab >= 0 && tab < end) {
            rowsWithTabs.set(height);
            columns = 0;
            for (int at = lines.start(line); at < end; at = lines.after(at)) {
                columns = columnAfter(columns, lines.text().charAt(at));
            }
        }
        width = Math.max(width, cellAt(columns - 1) + 1);
        lineOfRow[height++] = line;
    }

    private void reportTab(int offset, boolean trailing) {
        findings.report(
                Rule.TAB_IN_MAP,
                () -> new Fault(
                        Span.between(lines, offset, offset + 1),
                        trailing ? "this row ends in a tab" : "this row has a tab, whose width is ambiguous",
                        trailing ? "delete it" : "replace it with spaces"));
    }

    private void addGap(int from, int to) {
        for (int line = from; line < to; line++) {
            if (!lines.isBlank(line)) {
                return; // The stray line has its own diagnostic.
            }
        }
        findings.report(
                Rule.BLANK_LINE_IN_MAP,
                () -> new Fault(
                        new Span(lines, from, 0, 1, true),
                        "the map goes on at line " + (to + 1) + ", after this blank line",
                        to == from + 1 ? "delete the blank line" : "delete lines " + (from + 1) + " to " + to));
        // As an error, the gap is left out, so that it is not reported again as a hole.
        for (int line = from; line < to && !findings.isError(Rule.BLANK_LINE_IN_MAP); line++) {
            lineOfRow[height++] = line;
        }
    }

    /** True when every cell of every row is in an even column, or every one is in an odd column. */
    private static boolean allAreSpaced(Lines lines, BitSet rows) {
        int parity = -1;
        int cells = 0;
        for (int line = rows.nextSetBit(0); line >= 0; line = rows.nextSetBit(line + 1)) {
            int start = lines.start(line);
            int end = lines.end(line);
            for (int at = lines.skipBlanks(start, end); at < end; at = lines.skipBlanks(at + 1, end)) {
                if (parity >= 0 && parity != (at - start) % 2) {
                    return false;
                }
                parity = (at - start) % 2;
                cells++;
            }
            if (lines.firstTab(line) >= 0) {
                return false;
            }
        }
        return cells > rows.cardinality();
    }
}
