package org.cub3d.format.syntax;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import org.cub3d.format.Position;
import org.cub3d.format.text.Lines;
import org.cub3d.format.text.Span;

/**
 * Converts between map coordinates and text positions: which line holds row y, and which character of it is cell x. A
 * gap is a run of blank lines between two rows. Each of its lines counts as a row of void.
 */
public final class Rows {
    public final Lines lines;
    public final RowLayout layout;

    /** The first blank line of each gap. */
    public final BitSet gapStarts = new BitSet();

    /** The y of each row that has a tab among its cells. */
    public final BitSet rowsWithTabs = new BitSet();

    private final LineKinds kinds;
    private final int[] lineOfRow;
    private final BitSet rowsWithNonAscii = new BitSet();

    /** Caches the offset of every cell, for rows that do not have {@linkplain #isOneCharPerCell one char per cell}. */
    private final Map<Integer, int[]> cellOffsetsByRow = new ConcurrentHashMap<>();

    private int height;
    private int width;

    /** {@code kinds} must have at least one row. */
    public Rows(Lines lines, LineKinds kinds, RowLayout layout) {
        this.lines = lines;
        this.kinds = kinds;
        this.layout = layout;
        int first = kinds.rows.nextSetBit(0);
        this.lineOfRow = new int[kinds.rows.length() - first];
        for (int line = first, previous = first - 1;
                line >= 0;
                previous = line, line = kinds.rows.nextSetBit(line + 1)) {
            addGap(previous + 1, line);
            lineOfRow[height++] = line;
        }
        for (int y = 0; y < height; y++) {
            measure(y);
        }
    }

    /** Takes some lines to be the rows, whatever they hold. They must be in order, and there may be none. */
    public Rows(Lines lines, int[] lineOfRow, RowLayout layout) {
        this.lines = lines;
        this.kinds = new LineKinds();
        this.layout = layout;
        this.lineOfRow = lineOfRow;
        for (; height < lineOfRow.length; height++) {
            measure(height);
        }
    }

    /** Returns the rows of a text that holds a map and nothing else. */
    public static Rows ofMapOnly(Lines lines) {
        LineKinds kinds = new LineKinds();
        IntStream.range(0, lines.count()).filter(line -> !lines.isBlank(line)).forEach(kinds.rows::set);
        return new Rows(lines, kinds, new RowLayout());
    }

    /** Adds the lines between two rows, if they are a gap. */
    private void addGap(int fromLine, int toLine) {
        int firstBlank = -1;
        for (int line = fromLine; line < toLine; line++) {
            if (kinds.isSkipped(line)) {
                continue;
            }
            if (!lines.isBlank(line)) {
                return; // That line is reported, and reporting the blank lines around it would add nothing.
            }
            firstBlank = firstBlank < 0 ? line : firstBlank;
        }
        if (firstBlank >= 0) {
            gapStarts.set(firstBlank);
        }
        for (int line = fromLine; line < toLine && !layout.doubleSpaced; line++) {
            if (!kinds.isSkipped(line)) {
                lineOfRow[height++] = line;
            }
        }
    }

    private void measure(int y) {
        int start = start(y);
        int end = end(y);
        int tab = lines.firstTab(line(y));
        if (tab >= 0 && tab < end && layout.style == RowStyle.PLAIN) {
            rowsWithTabs.set(y);
        }
        if (lines.hasNonAscii(start, end)) {
            rowsWithNonAscii.set(y);
        }
        width = Math.max(width, isOneCharPerCell(y) ? end - start : forEachCell(y, (x, offset, codePoint) -> {}));
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public boolean hasBlankLines() {
        return !gapStarts.isEmpty();
    }

    public boolean hasTabs() {
        return !rowsWithTabs.isEmpty();
    }

    public int line(int y) {
        return lineOfRow[y];
    }

    /** Returns the y of the row on a line, or -1 if the line is not a row. */
    public int rowAt(int line) {
        return Math.max(-1, Arrays.binarySearch(lineOfRow, 0, height, line));
    }

    /** Returns whether row y exists and is a blank line. */
    public boolean isBlank(int y) {
        return y >= 0 && y < height && hasBlankLines() && !kinds.rows.get(line(y));
    }

    /** Returns the line of the first row below a gap. */
    public int lineAfterGap(int gapStart) {
        return kinds.rows.nextSetBit(gapStart);
    }

    /** Returns the offset at which a row starts. */
    public int start(int y) {
        return lines.start(line(y));
    }

    /** Returns the offset at which a row's cells end, before any trailing spaces and comment. */
    public int end(int y) {
        return layout.endOfCells(lines, line(y));
    }

    /** Returns the offset of the comment after a row, or -1 if it has none. */
    public int commentStart(int y) {
        return layout.commentStart(line(y));
    }

    /** Returns the y of each row that ends in a comment. */
    public List<Integer> rowsWithComments() {
        return layout.linesWithComments().stream().map(this::rowAt).toList();
    }

    /** Returns whether cell x of a row is simply char x of its line, as it is in every well-formed map. */
    public boolean isOneCharPerCell(int y) {
        return layout.style == RowStyle.PLAIN && !rowsWithTabs.get(y) && !rowsWithNonAscii.get(y);
    }

    /** Returns the number of cells in a row. */
    public int length(int y) {
        return isOneCharPerCell(y) ? end(y) - start(y) : cellOffsets(y).length;
    }

    /** Returns the text position of some cells in a row. They may lie beyond the end of the line. */
    public Span span(int x, int y, int cells) {
        int length = length(y);
        if (x >= length) {
            int columnsPastEnd = layout.style == RowStyle.SPACED ? 2 * (x - length) + 1 : x - length;
            return new Span(lines, end(y), end(y), columnsPastEnd, true);
        }
        int lastX = Math.min(length, x + cells) - 1;
        return Span.inMap(lines, offset(x, y), lines.after(offset(lastX, y)));
    }

    public Span firstRow() {
        return Span.inMap(lines, lines.contentStart(line(0)), end(0));
    }

    /** Returns the x of the first cell in a row that is at or after an offset. */
    public int cellAt(int y, int offset) {
        if (isOneCharPerCell(y)) {
            return offset - start(y);
        }
        return (int) Arrays.stream(cellOffsets(y))
                .filter(cellOffset -> cellOffset < offset)
                .count();
    }

    /** Returns true for a cell that has no character of its own: an empty field between commas, or part of a tab. */
    public boolean sharesOffsetWithNext(int x, int y) {
        return x + 1 < length(y) && offset(x + 1, y) == offset(x, y);
    }

    /**
     * Returns the x at a position on row y's line. It is the inverse of {@link #span}, also past the end of the row.
     */
    public int cellAt(int y, Position position) {
        int columnsPastEnd = position.column() - 1 - lines.length(start(y), end(y));
        if (columnsPastEnd < 0) {
            int x = cellAt(y, lines.offset(position));
            while (layout.style == RowStyle.COMMAS && sharesOffsetWithNext(x, y)) {
                x++;
            }
            return x;
        }
        return length(y) + (layout.style == RowStyle.SPACED ? columnsPastEnd / 2 : columnsPastEnd);
    }

    /** Returns a row as it would be written in the plain style, with spaces in place of tabs. */
    public String plainText(int y) {
        StringBuilder text = new StringBuilder();
        forEachCell(y, (x, offset, codePoint) -> text.appendCodePoint(codePoint));
        return text.toString().stripTrailing();
    }

    public int forEachCell(int y, RowStyle.CellVisitor visitor) {
        return layout.style.forEachCell(lines, start(y), end(y), visitor);
    }

    /** Returns the offset of a cell that is within its row. */
    public int offset(int x, int y) {
        return isOneCharPerCell(y) ? start(y) + x : cellOffsets(y)[x];
    }

    private int[] cellOffsets(int y) {
        return cellOffsetsByRow.computeIfAbsent(y, row -> {
            IntStream.Builder offsets = IntStream.builder();
            forEachCell(row, (x, offset, codePoint) -> {
                if (!RowStyle.isZeroWidth(codePoint)) {
                    offsets.add(offset);
                }
            });
            return offsets.build().toArray();
        });
    }
}
