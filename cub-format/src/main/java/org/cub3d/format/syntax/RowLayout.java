package org.cub3d.format.syntax;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.cub3d.format.text.Lines;

/** How the map's rows are written. A new instance describes a well-formed map that has no comments after its rows. */
public final class RowLayout {
    public RowStyle style = RowStyle.PLAIN;

    /** Whether a blank line follows every row but the last. If so, those lines are skipped. */
    public boolean doubleSpaced;

    private final Map<Integer, Integer> commentStartByLine = new LinkedHashMap<>();

    /** Records that a row's line ends in a comment, which starts at an offset. Lines must be added in order. */
    public void addComment(int line, int offset) {
        commentStartByLine.put(line, offset);
    }

    /** Returns the offset of the comment on a row's line, or -1 if it has none. */
    int commentStart(int line) {
        return commentStartByLine.isEmpty() ? -1 : commentStartByLine.getOrDefault(line, -1);
    }

    Set<Integer> linesWithComments() {
        return commentStartByLine.keySet();
    }

    /** Returns the offset at which a row's cells end, before any trailing spaces and comment. */
    public int endOfCells(Lines lines, int line) {
        int comment = commentStart(line);
        return comment < 0 ? lines.contentEnd(line) : lines.skipBlanksBackward(lines.start(line), comment);
    }
}
