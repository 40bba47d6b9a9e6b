package org.cub3d.format.text;

import org.cub3d.format.Position;

/**
 * The range of text between two offsets. The end is exclusive.
 *
 * @param columnsPastEnd for a map cell that lies beyond the end of its row, how far beyond; otherwise 0
 * @param showsContext whether an excerpt should include the lines above and below, as it does for a map cell
 */
public record Span(Lines lines, int from, int to, int columnsPastEnd, boolean showsContext) {
    public static Span between(Lines lines, int from, int to) {
        return new Span(lines, from, to, 0, false);
    }

    public static Span inMap(Lines lines, int from, int to) {
        return new Span(lines, from, to, 0, true);
    }

    /** Returns the span of a line without its indentation and trailing spaces. */
    public static Span ofLine(Lines lines, int line) {
        return between(lines, lines.contentStart(line), lines.contentEnd(line));
    }

    public String text() {
        return lines.text().substring(from, to);
    }

    public boolean isEmpty() {
        return from == to;
    }

    /** Returns the line on which the span starts, counting from 0. */
    public int line() {
        return lines.lineAt(from);
    }

    /** Returns the part of this span between two indices into its text. */
    public Span part(int start, int end) {
        return between(lines, from + start, from + end);
    }

    /** Returns the span from the start of this one to the end of another. */
    public Span extendedTo(Span last) {
        return new Span(lines, from, last.to, columnsPastEnd, showsContext);
    }

    public Position start() {
        Position start = lines.position(from);
        return new Position(start.line(), start.column() + columnsPastEnd);
    }

    /** Returns the exclusive end. An empty span is given one column, so that an editor has something to underline. */
    public Position end() {
        Position start = start();
        return isEmpty() ? new Position(start.line(), start.column() + 1) : lines.position(to);
    }

    public Excerpt excerpt() {
        int line = line();
        int endOnFirstLine = Math.max(from, Math.min(to, lines.terminatorStart(line)));
        return Excerpt.of(lines, line, start().column() - 1, lines.length(from, endOnFirstLine), showsContext ? 1 : 0);
    }

    /** Returns the start in words, such as "line 3, column 5". */
    public String describe() {
        return "line " + start().line() + ", column " + start().column();
    }
}
