package org.cub3d.format;

import org.cub3d.format.text.Excerpt;
import org.cub3d.format.text.Lines;

/**
 * A stretch of one line that a diagnostic points at.
 *
 * @param line from 0
 * @param column from 0, in code points
 * @param inMap whether the rows above and below are needed to understand it
 */
record Span(Lines lines, int line, int column, int length, boolean inMap) {
    /** The span between two offsets in the text. */
    static Span between(Lines lines, int from, int to) {
        int line = lines.lineAt(from);
        String text = lines.text();
        return new Span(
                lines, line, text.codePointCount(lines.start(line), from), text.codePointCount(from, to), false);
    }

    Position position() {
        return new Position(line + 1, column + 1);
    }

    Excerpt excerpt() {
        return Excerpt.of(lines, line, column, length, inMap ? 1 : 0);
    }

    String describe() {
        return "line " + (line + 1) + ", column " + (column + 1);
    }
}
