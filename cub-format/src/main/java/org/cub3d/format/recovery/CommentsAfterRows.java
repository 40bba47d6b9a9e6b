package org.cub3d.format.recovery;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the comment after each row, even if it has no space before it or uses another language's marker. Such a marker
 * could also be a cell, so it counts only after a space, and only if what follows is not all cells.
 */
final class CommentsAfterRows implements Pass {
    /** Matches a C block comment, or one of # ; -- followed by a word. Two letters tell a word from a single cell. */
    private static final Pattern FOREIGN_MARKER =
            Pattern.compile("(?<=[ \t])(?:(?:#|;|--)[ \t]*+(?:\\w ){0,2}\\p{L}{2}|/\\*)");

    private static final Pattern WORD_AND_NO_FLOOR = Pattern.compile("(?=.*\\p{Ll}{3})[^0]*+");

    @Override
    public void run(Draft draft) {
        draft.kinds.rows.stream().forEach(line -> {
            int comment = findComment(draft.indentedContent(line), draft.alphabet);
            if (comment >= 0) {
                draft.layout.addComment(line, draft.lines.start(line) + comment);
            }
        });
    }

    /** Returns the index at which a row's comment starts, or -1. */
    private static int findComment(String row, Alphabet alphabet) {
        if (row.contains("//") || alphabet.hasOnlyCells(row)) {
            return row.indexOf("//");
        }
        Matcher foreign = FOREIGN_MARKER.matcher(row);
        if (!foreign.find() || alphabet.hasOnlyCells(row.substring(foreign.start()))) {
            return -1;
        }
        // If the marker may be a cell, the row must be whole without the rest. A row that ends in # is drawn with it.
        char marker = row.charAt(foreign.start());
        boolean mayBeCell = alphabet.isCell(marker) || row.indexOf(marker) < foreign.start();
        boolean isComment = !mayBeCell
                || (alphabet.hasOnlyCells(row.substring(0, foreign.start()))
                        && WORD_AND_NO_FLOOR
                                .matcher(row.substring(foreign.start()))
                                .matches());
        return isComment
                        && !row.endsWith("#")
                        && !row.substring(0, foreign.start()).isBlank()
                ? foreign.start()
                : -1;
    }
}
