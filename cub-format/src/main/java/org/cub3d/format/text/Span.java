package org.cub3d.format.text;

import org.cub3d.format.Position;

/**
 * A stretch of the text, between two offsets.
 *
 * @param overhang how many columns past {@code from} it really starts: a map's cell can lie beyond the end of its row
 * @param inMap whether the rows above and below are needed to understand it
 */
public record Span(Lines lines, int from, int to, int overhang, boolean inMap) {
    public static Span between(Lines lines, int from, int to) {
        return new Span(lines, from, to, 0, false);
    }

    public static Span ofLine(Lines lines, int line) {
        return between(lines, lines.indented(line), lines.end(line));
    }

    public String text() {
        return lines.text().substring(from, to);
    }

    public boolean isEmpty() {
        return from == to;
    }

    /** From 0. */
    public int line() {
        return lines.lineAt(from);
    }

    /** A part of this span, by indices into its text. */
    public Span part(int start, int end) {
        return between(lines, from + start, from + end);
    }

    public Span through(Span last) {
        return new Span(lines, from, last.to, overhang, inMap);
    }

    public Position start() {
        Position start = lines.position(from);
        return new Position(start.line(), start.column() + overhang);
    }

    /** Exclusive. An empty span is given one column, so that an editor has something to underline. */
    public Position end() {
        Position start = start();
        return isEmpty() ? new Position(start.line(), start.column() + 1) : lines.position(to);
    }

    public Excerpt excerpt() {
        int line = line();
        int length = lines.length(from, Math.max(from, Math.min(to, lines.lineEnding(line))));
        return Excerpt.of(lines, line, start().column() - 1, length, inMap ? 1 : 0);
    }

    public String describe() {
        return "line " + start().line() + ", column " + start().column();
    }
}
