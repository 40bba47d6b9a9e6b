package org.cub3d.format.text;

import java.util.ArrayList;
import java.util.List;

/**
 * The few source lines that a diagnostic shows, cut to a window round the place that it points at.
 *
 * @param rows the lines, in order and safe to print
 * @param markedLine the number, from 1, of the line that is pointed at
 * @param markStart how many terminal columns of that row come before the mark
 * @param markLength how many are marked
 */
public record Excerpt(List<Row> rows, int markedLine, int markStart, int markLength) {
    private static final int WINDOW = 100;
    private static final String CUT = "...";

    /** One line of an excerpt, with its number from 1. */
    public record Row(int number, String text) {}

    /** Cuts out a line, with {@code context} lines on each side. Line and column count from 0. */
    public static Excerpt of(Lines lines, int line, int column, int length, int context) {
        int firstColumn = column < WINDOW ? 0 : column - WINDOW / 2;
        List<Row> rows = new ArrayList<>();
        for (int shown = Math.max(0, line - context); shown <= line + context && shown < lines.count(); shown++) {
            if (shown == line || !lines.isBlank(shown)) {
                rows.add(new Row(shown + 1, window(lines, shown, firstColumn)));
            }
        }
        int end = lines.end(line);
        int windowStart = advance(lines.text(), lines.start(line), end, firstColumn);
        int markStart = advance(lines.text(), windowStart, end, column - firstColumn);
        int marked = Math.max(1, Math.min(length, WINDOW - (column - firstColumn)));
        int before = column - firstColumn + extraWidth(lines.text().substring(windowStart, markStart));
        int width =
                marked + extraWidth(lines.text().substring(markStart, advance(lines.text(), markStart, end, marked)));
        return new Excerpt(
                List.copyOf(rows), line + 1, before + (firstColumn > 0 ? CUT.length() : 0), Math.max(1, width));
    }

    /** How many more columns a text takes in a terminal than it has characters. */
    private static int extraWidth(String text) {
        return text.codePoints().map(c -> Printable.width(c) - 1).sum();
    }

    private static String window(Lines lines, int line, int firstColumn) {
        int end = lines.end(line);
        int from = advance(lines.text(), lines.start(line), end, firstColumn);
        int to = advance(lines.text(), from, end, WINDOW);
        return (firstColumn > 0 ? CUT : "") + Printable.mask(lines.text().substring(from, to)) + (to < end ? CUT : "");
    }

    /** Moves on by code points, in strides, since counting them is quick and stepping over them is not. */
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
