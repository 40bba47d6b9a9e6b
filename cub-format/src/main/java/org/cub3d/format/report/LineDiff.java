package org.cub3d.format.report;

import java.util.ArrayList;
import java.util.List;
import org.cub3d.format.text.UnchangedText;

/**
 * Works out which lines were kept, removed and added between two versions of a text. It is told which parts the edits
 * did not touch, so it needs no search and takes linear time. As in Git, only LF ends a line.
 */
final class LineDiff {
    /** What happened to a line, and the character that marks it in a patch. */
    enum Change {
        KEPT(' '),
        REMOVED('-'),
        ADDED('+');

        final char mark;

        Change(char mark) {
            this.mark = mark;
        }
    }

    /**
     * One line of the comparison.
     *
     * @param text the line, with its LF if it has one
     * @param oldLinesBefore the number of lines of the old text that come before it
     * @param newLinesBefore the number of lines of the new text that come before it
     */
    record Line(Change change, String text, int oldLinesBefore, int newLinesBefore) {}

    private final String oldText;
    private final String newText;
    private final List<Line> lines = new ArrayList<>();

    // How much of each text is in the list so far.
    private int oldOffset;
    private int newOffset;
    private int oldLineCount;
    private int newLineCount;

    private LineDiff(String oldText, String newText) {
        this.oldText = oldText;
        this.newText = newText;
    }

    /** Returns every line of both texts, in the order in which a patch shows them. */
    static List<Line> between(String oldText, String newText, UnchangedText untouched) {
        LineDiff diff = new LineDiff(oldText, newText);
        untouched.ranges().forEach(diff::keepWholeLinesOf);
        diff.replaceUpTo(oldText.length(), newText.length());
        return diff.lines;
    }

    /** A line counts as kept only if all of it is untouched, so the partial lines at either end are left out. */
    private void keepWholeLinesOf(UnchangedText.Range stretch) {
        int oldStart = stretch.original();
        int newStart = stretch.current();
        int length = stretch.length();
        String text = oldText.substring(oldStart, oldStart + length);

        boolean startsLineInBoth = isLineStart(oldText, oldStart) && isLineStart(newText, newStart);
        boolean endsBothTexts = oldStart + length == oldText.length() && newStart + length == newText.length();
        if (!startsLineInBoth && text.indexOf('\n') < 0) {
            return;
        }
        int from = startsLineInBoth ? 0 : text.indexOf('\n') + 1;
        int to = endsBothTexts ? length : text.lastIndexOf('\n') + 1;
        if (from < to) {
            replaceUpTo(oldStart + from, newStart + from);
            addLines(Change.KEPT, text.substring(from, to));
        }
    }

    private static boolean isLineStart(String text, int offset) {
        return offset == 0 || text.charAt(offset - 1) == '\n';
    }

    private void replaceUpTo(int oldEnd, int newEnd) {
        addLines(Change.REMOVED, oldText.substring(oldOffset, oldEnd));
        addLines(Change.ADDED, newText.substring(newOffset, newEnd));
    }

    private void addLines(Change change, String text) {
        int from = 0;
        while (from < text.length()) {
            int lineFeed = text.indexOf('\n', from);
            int to = lineFeed < 0 ? text.length() : lineFeed + 1;
            addLine(change, text.substring(from, to));
            from = to;
        }
    }

    private void addLine(Change change, String line) {
        lines.add(new Line(change, line, oldLineCount, newLineCount));
        if (change != Change.ADDED) {
            oldLineCount++;
            oldOffset += line.length();
        }
        if (change != Change.REMOVED) {
            newLineCount++;
            newOffset += line.length();
        }
    }
}
