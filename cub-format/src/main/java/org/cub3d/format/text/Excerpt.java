package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.List;

/**
 * The source lines that a diagnostic shows. Long lines are cropped around the marked position.
 *
 * @param rows the lines, in order and safe to print
 * @param markedLine the number of the marked line, counting from 1
 * @param markStart the number of terminal columns before the mark
 * @param markLength the number of terminal columns that are marked
 */
public record Excerpt(List<Row> rows, int markedLine, int markStart, int markLength) {
    private static final int MAX_WIDTH = 100;
    private static final String ELLIPSIS = "...";

    /** One line of an excerpt, with its number from 1. */
    public record Row(int number, String text) {}

    /** Extracts a line, with {@code context} lines on each side. Line and column count from 0. */
    public static Excerpt of(Lines lines, int line, int column, int length, int context) {
        int firstColumn = column < MAX_WIDTH ? 0 : column - MAX_WIDTH / 2;
        List<Row> rows = new ArrayList<>();
        for (int shown = Math.max(0, line - context); shown <= line + context && shown < lines.count(); shown++) {
            if (shown == line || !lines.isBlank(shown)) {
                rows.add(new Row(shown + 1, window(lines, shown, firstColumn)));
            }
        }
        int end = lines.contentEnd(line);
        int windowStart = advance(lines.text(), lines.start(line), end, firstColumn);
        int markStart = advance(lines.text(), windowStart, end, column - firstColumn);
        int marked = Math.max(1, Math.min(length, MAX_WIDTH - (column - firstColumn)));
        int before = column - firstColumn + extraWidth(lines.text().substring(windowStart, markStart));
        int width =
                marked + extraWidth(lines.text().substring(markStart, advance(lines.text(), markStart, end, marked)));
        return new Excerpt(
                List.copyOf(rows), line + 1, before + (firstColumn > 0 ? ELLIPSIS.length() : 0), Math.max(1, width));
    }

    /** Returns the width of a text in a terminal, minus its number of characters. */
    private static int extraWidth(String text) {
        return text.codePoints().map(c -> Printable.width(c) - 1).sum();
    }

    private static String window(Lines lines, int line, int firstColumn) {
        int end = lines.contentEnd(line);
        int from = advance(lines.text(), lines.start(line), end, firstColumn);
        int to = advance(lines.text(), from, end, MAX_WIDTH);
        return (firstColumn > 0 ? ELLIPSIS : "")
                + Printable.mask(lines.text().substring(from, to))
                + (to < end ? ELLIPSIS : "");
    }

    /** Moves an offset forward by some code points. It jumps and counts, which is faster than stepping. */
    private static int advance(String text, int from, int end, int codePoints) {
        int at = from;
        int left = codePoints;
        while (left > 0 && at < end) {
            int next = Math.min(end, at + left);
            if (next < end && Character.isLowSurrogate(text.charAt(next))) {
                next++;
            }
            left -= text.codePointCount(at, next);
            at = next;
        }
        return at;
    }
}
