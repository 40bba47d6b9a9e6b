package org.cub3d.format.recovery;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.cub3d.format.text.Lines;

/**
 * Finds the comment after each row, even if it has no space before it or uses another language's marker. Such a marker
 * could also be a cell, so it counts only after a space, and only if it is the first marker character in the row.
 */
final class CommentsAfterRows implements Pass {
    private static final String MARKER_CHARACTERS = "/#;-";

    /** Matches a C block comment, or one of # ; -- followed by a word. Two letters tell a word from a single cell. */
    private static final Pattern FOREIGN_MARKER = Pattern.compile("(?<=[ \t])(?:(?:#|;|--)[ \t]*+\\p{L}{2}|/\\*)");

    @Override
    public void run(Draft draft) {
        int[] markers =
                MARKER_CHARACTERS.chars().filter(c -> !draft.alphabet.isCell(c)).toArray();
        Lines lines = draft.lines;
        draft.kinds.rows.stream().forEach(line -> {
            int comment = findComment(lines.text().substring(lines.start(line), lines.contentEnd(line)), markers);
            if (comment >= 0) {
                draft.layout.addComment(line, lines.start(line) + comment);
            }
        });
    }

    /** Returns the index at which a row's comment starts, or -1. */
    private static int findComment(String row, int[] markers) {
        int firstMarker = row.length();
        for (int marker : markers) {
            int index = row.indexOf(marker);
            firstMarker = index < 0 ? firstMarker : Math.min(firstMarker, index);
        }
        if (firstMarker == row.length()) {
            return -1;
        }
        if (row.contains("//")) {
            return row.indexOf("//");
        }
        Matcher foreign = FOREIGN_MARKER.matcher(row);
        // A row that also ends in # is more likely drawn with # walls.
        return foreign.find() && foreign.start() == firstMarker && !row.endsWith("#") ? firstMarker : -1;
    }
}
