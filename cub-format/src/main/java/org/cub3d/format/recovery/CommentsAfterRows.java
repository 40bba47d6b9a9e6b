package org.cub3d.format.recovery;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the comment after each row, even if it has no space before it or uses another language's marker. Such a marker
 * could also be a cell, so it counts only after a space, and only if what follows is not all cells.
 */
final class CommentsAfterRows implements Pass {
    /** Matches a C block comment, or one of # ; -- followed by a word. Two letters tell a word from a single cell. */
    private static final Pattern FOREIGN_MARKER = Pattern.compile("(?<=[ \t])(?:(?:#|;|--)[ \t]*+\\p{L}{2}|/\\*)");

    private static final Pattern SPACE_AND_WORD = Pattern.compile("-? \\p{L}\\p{Ll}{2}");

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
        // If the marker may be a cell, only a space and a word make it a comment. A row that ends in # is drawn with
        // it.
        char marker = row.charAt(foreign.start());
        boolean mayBeCell = alphabet.isCell(marker) || row.indexOf(marker) < foreign.start();
        boolean isComment = !mayBeCell
                || SPACE_AND_WORD
                        .matcher(row)
                        .region(foreign.start() + 1, row.length())
                        .lookingAt();
        return isComment
                        && !row.endsWith("#")
                        && !row.substring(0, foreign.start()).isBlank()
                ? foreign.start()
                : -1;
    }
}
